import { expect, test } from 'vitest';
import { HELD_HEIGHT } from '../../../src/sjoel/contract.ts';
import { drawDiscs } from '../../../src/sjoel/top-down/discs.ts';

/** Whether the disc itself is smoothed, and whether the pen is left smoothing. */
function smoothing(lift, isSnapped) {
  const smoothed = {};
  const pen = {
    imageSmoothingEnabled: true,
    drawImage: (image) => (smoothed[image] = pen.imageSmoothingEnabled),
  };
  const sprites = { view: [9, 0, 0, 9, 0, 0], size: 65, isSnapped, lifted: { out: 'disc' } };
  drawDiscs(pen, sprites, [{ x: 20, y: 20, lift, verdict: 'out' }]);
  return [smoothed.disc, pen.imageSmoothingEnabled];
}

test.each([
  ['held still', HELD_HEIGHT, true, true],
  ['carried high over large pixels', 8, false, true],
  ['carried high over small pixels', 8, true, false],
])('a disc that is %s is smoothed only if that could be seen', (_, lift, isSnapped, isSmoothed) => {
  expect(smoothing(lift, isSnapped)).toEqual([isSmoothed, true]);
});
