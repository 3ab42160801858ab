import { expect, test } from 'vitest';
import { swayAt } from '../../../../src/sjoel/input/sway.ts';
import { range } from '../../../worker/sjoel/support/boards.ts';

test('Real hand sways some 2 cm, and is off the gate for much of the time', () => {
  const offsets = range(0, 60, 0.01).map((time) => Math.abs(swayAt(time)));
  expect(Math.max(...offsets)).toBeCloseTo(2.2, 1);
  expect(offsets.filter((offset) => offset > 1.3).length / offsets.length).toBeGreaterThan(0.35);
});
