import { expect, test } from 'vitest';
import { easeAngle, nearestGate, stepLane } from '../../../../src/sjoel/input/aim.ts';
import { CLASSIC_BOARD } from '../../../../worker/sjoel/board.ts';
import { range } from '../../../worker/sjoel/support/boards.ts';
import { GATES } from '../../../worker/sjoel/support/oracle.ts';

test('the eased angle rises without a jump, and meets the finger’s line', () => {
  const eased = range(-1.2, 1.2, 0.001).map(easeAngle);
  const rises = eased.slice(1).map((angle, index) => angle - eased[index]);
  expect(Math.min(...rises)).toBeGreaterThan(0);
  expect(Math.max(...rises)).toBeLessThan(0.002);
  expect([easeAngle(0.6), easeAngle(-0.9)]).toEqual([0.6, -0.9]);
});

test.each([10, 100])('keys with %i stops meet every gate’s centre, from either rail', (stops) => {
  for (const [from, direction] of [
    [2.6, 1],
    [37.4, -1],
  ]) {
    const lanes = [from];
    while (lanes.length < 4 * stops)
      lanes.push(stepLane(lanes.at(-1), direction, stops, CLASSIC_BOARD));
    expect(lanes).toEqual(expect.arrayContaining([...GATES, 2.6, 37.4]));
  }
});

test('Easy aim finds the nearest gate', () => {
  expect([2.6, 9.7, 9.9, 26, 37.4].map((lane) => nearestGate(lane, CLASSIC_BOARD))).toEqual([
    4.7, 4.7, 14.9, 25.1, 35.3,
  ]);
});
