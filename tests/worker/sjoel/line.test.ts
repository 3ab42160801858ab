import { expect, test } from 'vitest';
import { compartmentOf } from '../../../worker/sjoel/line.ts';
import { boardWith, range, slid, straight } from './support/boards.ts';
import { compartmentAt, GATES, LINE, R } from './support/oracle.ts';

test('the rule agrees with the listed compartments at every point of a grid', () => {
  const wrong = [];
  for (const x of range(0, 200, 0.1)) {
    for (const y of range(0.025, 39.975, 0.05)) {
      if (compartmentOf({ x, y }) !== compartmentAt({ x, y })) wrong.push({ x, y });
    }
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});

const endOfRoundWith = (x) => {
  const state = boardWith(
    GATES.map((y) => ({ x, y })),
    { hand: 1 },
  );
  return slid(state, straight(20, 0.1)).state;
};

test.each([1e-6, 1e-3, 0.1, 0.49, 1, 1.4, 3])('a disc %f cm short is back in the hand', (short) => {
  expect(endOfRoundWith(LINE + R - short)).toMatchObject({ score: 0, discs: [], hand: 5 });
});

test('a disc exactly on the line is in', () => {
  expect(endOfRoundWith(LINE + R)).toMatchObject({ score: 20, counts: [1, 1, 1, 1], hand: 1 });
});

test('a disc that a later one knocks out no longer counts', () => {
  const before = boardWith([{ x: 174.8, y: 15.1 }]);
  expect(before.score).toBe(3);
  const { state } = slid(before, { lane: 15.6, angle: 0.002, power: 1 });
  expect(state.discs[0].x).toBeLessThan(LINE + R);
  expect(state).toMatchObject({ counts: [0, 0, 0, 0], score: 0 });
});
