import { expect, test } from 'vitest';
import { subjectAt } from '../../../src/sjoel/view-3d/subject.ts';
import { boardWith, slid, straight } from '../../worker/sjoel/support/boards.ts';

/** Each disc that the camera follows, in order. */
function watched(discs, slide) {
  const { track } = slid(boardWith(discs), slide);
  const frames = Array.from({ length: track.frameCount }, (_, frame) => frame * track.frameTime);
  return [...new Set(frames.map((time) => subjectAt(track, time)))];
}

test('the camera follows the slid disc, and then the one that it strikes', () => {
  const discs = [
    { x: 120, y: 30 },
    { x: 120, y: 15 },
  ];
  expect(watched(discs, straight(15))).toEqual([2, 1]);
});

test('a disc that is missed, or only grazed, does not take the eye', () => {
  expect(watched([{ x: 120, y: 30 }], straight(15))).toEqual([1]);
  expect(watched([{ x: 120, y: 20.19 }], straight(15))).toEqual([1]);
});
