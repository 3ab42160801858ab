import { expect, test } from 'vitest';
import { Sharpness } from '../../../src/sjoel/view-3d/sharpness.ts';

/** The share in use after so many frames, which each take `cost(share)` ms. */
function after(frames, cost, sharpness = new Sharpness()) {
  for (let frame = 0; frame < frames; frame++)
    sharpness.frameTook(Math.max(cost(sharpness.share, frame), 16.7));
  return sharpness.share;
}

test('frames on time keep every pixel, hitches and all', () => {
  expect(after(200, (_, frame) => (frame % 7 === 0 ? 90 : 10))).toBe(1);
});

test('late frames lower the resolution until they are on time, and no further', () => {
  expect(after(60, (share) => 50 * share ** 2)).toBe(0.64);
});

test('a still picture is sharp, and so is a moving one once the load has passed', () => {
  const sharpness = new Sharpness();
  expect(after(30, () => 80, sharpness)).toBe(0.5);
  sharpness.rest();
  expect(sharpness.share).toBe(1);
  expect(after(1, () => 10, sharpness)).toBe(0.5);
  expect(after(300, () => 10, sharpness)).toBe(1);
});

test('a screen that shows 30 frames a second to save power is not left blurred', () => {
  expect(after(100, () => 33.3)).toBe(1);
});
