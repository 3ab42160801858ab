// Each case runs under the soak's invariants: it stops, loses no disc, and puts none in wood.
import { expect, test } from 'vitest';
import { start } from '../../../worker/sjoel/index.ts';
import { boardWith, column, range, straight } from './support/boards.ts';
import { GATES } from './support/oracle.ts';
import { watchAll, watchedSlide } from './support/watch.ts';

const thirty = (move) => Array.from({ length: 30 }, () => move);

test.each([
  ['a gate', GATES[1], 0.01],
  ['a gate’s corner', GATES[2] + 1.35, 0.02],
  ['a piece of the bar', 20, 0.05],
  ['a rail', 2.6, 0.05],
])('30 slides at %s, at every power', (_, lane, step) => {
  for (const power of range(0, 1, step)) {
    expect(watchAll(thirty(straight(lane, power)), start()).round).toBe(2);
  }
});

test.each(GATES)('a whole game at full power into the gate at %f', (lane) => {
  let state = start();
  while (!state.over) state = watchedSlide(state, straight(lane, 1)).state;
  expect(Math.max(...state.counts)).toBeGreaterThan(0);
  expect(Math.max(...state.counts)).toBeLessThanOrEqual(10);
});

test.each([-1.5707, -1.5, -1.2, 1.2, 1.5, 1.5707])('30 slides at an angle of %f', (angle) => {
  for (const lane of [2.6, 20, 37.4]) {
    for (const power of [0.1, 1])
      expect(watchAll(thirty({ lane, angle, power }), start()).hand).toBe(30);
  }
});

test('a gate jammed by two discs, hit from every side', () => {
  const jam = [-2.6, 2.6].map((side) => ({ x: 168.06, y: GATES[1] + side }));
  for (const behind of [[], column(1, 5), column(1, 10)]) {
    const state = boardWith([...behind, ...jam], { hand: 28 - behind.length });
    for (const miss of range(-5, 5, 0.5)) {
      const moves = [1, 0.7, 1, 0.85].map((power) => straight(GATES[1] + miss, power));
      expect(watchAll(moves, state).discs).toHaveLength(behind.length + 6);
    }
  }
});

test('a line of touching discs, driven into a full pile', () => {
  const line = Array.from({ length: 18 }, (_, rank) => ({ x: 171.4 - rank * 5.2, y: GATES[0] }));
  const { state } = watchedSlide(boardWith([...column(0, 11), ...line]), straight(GATES[0], 1));
  expect(state.counts).toEqual([11, 0, 0, 0]);
});

test.each([1, 2, 4])('%i rows of discs lying on the start', (rows) => {
  const discs = [12, 6.7, 17.3, 22.6]
    .slice(0, rows)
    .flatMap((x) => range(4.1, 35.9, 5.3).map((y) => ({ x, y })));
  for (const lane of range(2.6, 37.4, 1.2)) {
    for (const power of [0, 0.3, 1]) {
      const { state } = watchedSlide(boardWith(discs), straight(lane, power));
      expect(state.discs).toHaveLength(discs.length + 1);
    }
  }
});
