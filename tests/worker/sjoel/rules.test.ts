import { describe, expect, test } from 'vitest';
import { slide, start } from '../../../worker/sjoel/index.ts';
import { boardWith, column, playAll, slid, straight } from './support/boards.ts';
import { clearance, deepestOverlap, GATES } from './support/oracle.ts';

const SHORT = straight(20, 0.4);
const times = (count, move) => Array.from({ length: count }, () => move);

test('a game starts with an empty board and 30 discs in the hand', () => {
  expect(start()).toMatchObject({
    round: 1,
    hand: 30,
    discs: [],
    counts: [0, 0, 0, 0],
    score: 0,
    over: false,
  });
});

test('the compartments are worth 2, 3, 4 and 1 from the left', () => {
  expect(GATES.map((lane) => playAll([straight(lane)]).score)).toEqual([2, 3, 4, 1]);
});

test('the slide that empties the hand gives the next round, tidied', () => {
  const before = playAll([straight(GATES[0]), straight(GATES[3]), ...times(27, SHORT)]);
  expect(before).toMatchObject({ round: 1, hand: 1 });
  const { state, track } = slid(before, SHORT);
  expect(state).toMatchObject({ round: 2, hand: 28, counts: [1, 0, 0, 1], score: 3, over: false });
  expect(state.discs).toEqual([...column(0, 1), ...column(3, 1)]);
  expect(track.tidy).toEqual([0, 1, ...times(28, -1)]);
});

test('a game is three rounds', () => {
  const last = playAll(times(89, SHORT));
  expect(last).toMatchObject({ round: 3, hand: 1, over: false });
  const { state } = slid(last, SHORT);
  expect(state).toMatchObject({ round: 3, hand: 0, over: true });
  expect(slide(state, SHORT)).toEqual({ ok: false, reason: 'The game is over.' });
});

test('a game ends early when all 30 are in', () => {
  const discs = [7, 7, 8, 7].flatMap((count, gate) => column(gate, count));
  const { state } = slid(boardWith(discs, { round: 2 }), straight(GATES[2]));
  expect(state).toMatchObject({ round: 2, hand: 0, score: 148, over: true });
});

test('a slide is rounded before it is played', () => {
  expect(slide(start(), { lane: 14.904, angle: 0.01234, power: 0.7004 })).toEqual(
    slide(start(), { lane: 14.9, angle: 0.0123, power: 0.7 }),
  );
});

test('a disc that lies on the start is moved aside, and the slide goes as aimed', () => {
  const blocked = playAll([straight(GATES[1], 0)]);
  expect(blocked.discs).toEqual([{ x: 12, y: GATES[1] }]);
  const { state } = slid(blocked, straight(GATES[1]));
  expect(state.discs[1]).toEqual(playAll([straight(GATES[1])]).discs[0]);
  expect(state.discs[0].x).toBeLessThan(12 - 5.2);
  expect(clearance(state.discs[0])).toBeGreaterThanOrEqual(0);
  expect(deepestOverlap(state.discs)).toBe(0);
});

describe('a refusal has a reason and changes nothing', () => {
  const good = { lane: 20, angle: 0, power: 0.5 };
  test.each([
    [{ ...good, angle: Math.PI }, /backward/],
    [{ ...good, angle: -2 }, /backward/],
    [{ ...good, angle: Math.PI / 2 }, /sideways/],
    [{ ...good, angle: -Math.PI / 2 }, /sideways/],
    [{ ...good, angle: 2 * Math.PI }, /backward/],
    [{ ...good, lane: 2.59 }, /2.59 is off the board/],
    [{ ...good, lane: 37.41 }, /off the board/],
    [{ ...good, lane: 1e308 }, /off the board/],
    [{ ...good, power: -0.001 }, /power must be from 0 to 1/],
    [{ ...good, power: 1.001 }, /power must be from 0 to 1/],
    [{ ...good, lane: NaN }, /lane .* NaN/],
    [{ ...good, angle: NaN }, /angle .* NaN/],
    [{ ...good, power: Infinity }, /power .* Infinity/],
    [{ ...good, power: '0.5' }, /power .* string/],
    [{ ...good, angle: null }, /angle must be a finite number/],
    [{ lane: 20, power: 0.5 }, /angle is missing/],
    [{}, /lane is missing/],
    [null, /needs a lane/],
    [undefined, /needs a lane/],
  ])('%j', (move, reason) => {
    const state = playAll([good]);
    const untouched = structuredClone(state);
    expect(slide(state, move)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
    expect(state).toEqual(untouched);
  });

  test.each([
    [null, /not one from start/],
    [{ ...start(), hand: 0 }, /no disc to slide/],
    [{ ...start(), discs: [{ x: NaN, y: 3 }] }, /no finite x and y/],
    [{ ...start(), discs: times(30, { x: 50, y: 9 }) }, /already holds/],
  ])('the state %#', (state, reason) => {
    expect(slide(state, good)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });
});

test.each([
  { lane: 2.6, angle: -1.5707, power: 1 },
  { lane: 37.4, angle: 1.5707, power: 0 },
])('the limit %j is allowed', (move) => {
  expect(slide(start(), move).ok).toBe(true);
});
