import { expect, test } from 'vitest';
import { tilts } from '../../../src/sjoel/view-3d/tilt.ts';
import { column } from '../../worker/sjoel/support/boards.ts';

const tiltsOf = (discs) =>
  tilts(
    discs.map((disc) => ({ lift: 0, ...disc })),
    1.3,
  );

test('five lie flat, and a pile of nine lies like roof tiles', () => {
  for (const tilt of tiltsOf(column(0, 5))) expect(tilt).toBeCloseTo(0, 9);
  for (const tilt of tiltsOf(column(0, 9))) expect(tilt).toBeCloseTo(Math.PI / 6, 9);
});

test('a stack in the hand, and a disc held over another, stay level', () => {
  expect(tiltsOf([0, 1.3, 2.6].map((lift) => ({ x: 20, y: 46, lift })))).toEqual([0, 0, 0]);
});
