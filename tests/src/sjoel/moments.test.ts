import { expect, test } from 'vitest';
import { discAt, leavingDisc } from '../../../src/sjoel/drawing/moments.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { slid } from '../../worker/sjoel/support/boards.ts';

test.each([0.02, 0.3, 0.75, 1])(
  'at power %d, a disc that has just left is on the way to where its track takes it',
  (power) => {
    for (const angle of [0, -0.4, 1.2]) {
      const slide = { lane: 20, angle, power };
      const { track } = slid(start(), slide);
      const [early, first] = [leavingDisc(slide, []), discAt(track, 0, track.frameTime)];
      expect(early.x).toBeGreaterThan(12);
      expect(early.x).toBeLessThan(first.x);
      expect((early.y - 20) / (early.x - 12)).toBeCloseTo((first.y - 20) / (first.x - 12), 2);
    }
  },
);

test('a disc that could meet another or a rail is never shown in it', () => {
  const slide = { lane: 2.6, angle: -1, power: 1 };
  expect(leavingDisc(slide, []).y).toBe(2.6);
  expect(leavingDisc(slide, [{ x: 19, y: 2.6 }])).toBeNull();
});
