import { expect, test } from 'vitest';
import { start } from 'sjoelbak/stone-wall';
import { pack } from '../../../src/stone-wall/packing.ts';

const { pile } = start(11, 'hard');

test('a large tray spreads the pile', () => {
  expect(pack(pile, 1.6, { width: 700, height: 400 }).stacked).toBe(false);
});

test('a small tray stacks the stones rather than shrink them', () => {
  const { unit, stacked } = pack(pile, 1.6, { width: 187, height: 238 });
  expect(stacked).toBe(true);
  expect(unit).toBeGreaterThanOrEqual(17);
});
