import { expect, test } from 'vitest';
import { completingGate, setRows } from '../../../src/sjoel/drawing/set-rows.ts';
import { changedPatch } from '../../../src/sjoel/top-down/patch.ts';
import { stretchFor } from '../../../src/sjoel/top-down/zoom.ts';
import { CLASSIC_BOARD, VALUES } from '../../../worker/sjoel/board.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { range, slid, straight } from '../../worker/sjoel/support/boards.ts';
import { GATES, scoreBySets } from '../../worker/sjoel/support/oracle.ts';

const sum = (all) => all.reduce((total, each) => total + each, 0);
const SOME = [0, 1, 2, 3, 5, 9];
const BOARDS = SOME.flatMap((a) =>
  SOME.flatMap((b) => SOME.flatMap((c) => SOME.map((d) => [a, b, c, d]))),
);

test('discs fill the rows from the first, and those that can be in no set share the last', () => {
  expect(setRows([2, 1, 6, 0], 12)).toEqual([
    [1, 1, 1, 0],
    [1, 0, 1, 0],
    [0, 0, 1, 0],
    [0, 0, 3, 0],
  ]);
  expect([30, 20].map((discs) => setRows([0, 0, 0, 0], discs).length)).toEqual([8, 6]);
});

test('the rows add up to the score', () => {
  const worth = (row) =>
    row.every(Boolean) ? 20 : sum(row.map((count, at) => count * VALUES[at]));
  for (const counts of BOARDS.filter((each) => sum(each) <= 30))
    expect(sum(setRows(counts, 30).map(worth))).toBe(scoreBySets(counts));
});

test('a gate is lit exactly when one more disc there makes a set', () => {
  for (const counts of BOARDS) {
    const gain = (gate) => scoreBySets(counts.with(gate, counts[gate] + 1)) - scoreBySets(counts);
    expect(completingGate(counts)).toBe([0, 1, 2, 3].find((gate) => gain(gate) > VALUES[gate]));
  }
});

test('as the light goes to another gate, both are painted anew', () => {
  const moment = (lit) => ({ board: CLASSIC_BOARD, discs: [], aim: null, lit });
  const { from, to, left, right } = changedPatch(moment(0), moment(3));
  expect([from < 170, to > 172, left < GATES[0] - 3.25, right > GATES[3] + 3.25]).not.toContain(
    false,
  );
  expect(changedPatch(moment(1), moment(1)).from).toBe(Infinity);
});

test('a slowed disc ends inside its close-up, whether it goes in or not', () => {
  for (const power of range(0.1, 1, 0.05)) {
    const { track, state } = slid(start(), straight(GATES[1], power));
    const { from, to } = stretchFor(track, CLASSIC_BOARD.barFront);
    expect(state.discs[0].x, `at power ${power}`).toSatisfy((x) => x > from + 2.6 && x < to - 2.6);
  }
});
