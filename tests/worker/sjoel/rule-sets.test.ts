import { describe, expect, test } from 'vitest';
import { slide, start } from '../../../worker/sjoel/index.ts';
import { whyImpossible } from '../../../worker/sjoel/validate.ts';
import { placeDisc } from '../../../worker/sjoel/practice.ts';
import { boardWith, column, playAll, slid, straight } from './support/boards.ts';
import { clearance, deepestOverlap, GATES, R } from './support/oracle.ts';

const SHORT = straight(20, 0.4);
const THE_FOUR = straight(GATES[2], 0.8);
const columns = (counts) => counts.flatMap((count, gate) => column(gate, count));

test('rules that do not exist are a RangeError that lists those that do', () => {
  expect(() => start({ rules: 'toString' })).toThrow(RangeError);
  expect(() => start({ rules: 'pub' })).toThrow(/“pub”.*classic, federation, 20-2/);
  expect(start({})).toEqual(start({ rules: 'classic' }));
});

describe('Federation', () => {
  const federation = (discs, more) => boardWith(discs, { rules: 'federation', ...more });
  const oneShortOfPerfect = (round) => federation(columns([7, 7, 8, 7]), { round });

  test.each([
    [0, 3],
    [1e-6, 0],
  ])('a disc %f cm short of the bar’s front face scores %i', (short, score) => {
    const discs = [{ x: 170.6 + R - short, y: GATES[1] }];
    expect(slid(federation(discs), SHORT).state.score).toBe(score);
    expect(slid(boardWith(discs), SHORT).state.score).toBe(0);
  });

  test('a disc that rebounds behind the start line is set aside until the next round', () => {
    const inTheWay = [{ x: 15, y: 27 }];
    const glancing = { lane: 20, angle: 1.55, power: 0.25 };
    expect(slid(boardWith(inTheWay), glancing).state.discs[1].x).toBeLessThan(12);
    const { state, track } = slid(federation(inTheWay), glancing);
    expect(state).toMatchObject({ hand: 28, aside: 1, discs: { length: 1 } });
    expect([track.tidy, whyImpossible(state)]).toEqual([[0, -1], null]);
    const next = playAll(Array(28).fill(SHORT), state);
    expect(next).toMatchObject({ round: 2, hand: 30, aside: 0 });
  });

  test('148 in two rounds earns one bonus disc, for 152', () => {
    const earned = slid(oneShortOfPerfect(2), THE_FOUR).state;
    expect(earned).toMatchObject({ score: 148, bonus: 1, hand: 1, over: false });
    expect(whyImpossible(earned)).toBeNull();
    expect(slid(earned, THE_FOUR).state).toMatchObject({ score: 152, over: true });
  });

  test('148 in one round earns two, for 156', () => {
    const state = playAll([THE_FOUR, THE_FOUR, THE_FOUR], oneShortOfPerfect(1));
    expect(state).toMatchObject({ score: 156, bonus: 2, over: true });
    expect(whyImpossible(state)).toBeNull();
  });

  test('a bonus disc scores its compartment’s value, and a miss is not slid again', () => {
    const missed = playAll([THE_FOUR, SHORT], oneShortOfPerfect(1));
    expect(missed).toMatchObject({ hand: 1, aside: 1, score: 148 });
    expect(slid(missed, straight(GATES[0], 0.8)).state).toMatchObject({ score: 150, over: true });
  });

  test.each([
    ['in round three', oneShortOfPerfect(3), THE_FOUR, 148],
    ['with all in but unevenly', oneShortOfPerfect(2), straight(GATES[0], 0.8), 146],
    ['in Classic', boardWith(columns([7, 7, 8, 7])), THE_FOUR, 148],
  ])('there is no bonus %s', (_, state, move, score) => {
    expect(slid(state, move).state).toMatchObject({ score, bonus: 0, over: true });
  });
});

describe('20-2', () => {
  test('is 20 discs and two rounds', () => {
    const last = playAll(Array(39).fill(SHORT), start({ rules: '20-2' }));
    expect(last).toMatchObject({ round: 2, hand: 1, over: false });
    expect(slide(slid(last, SHORT).state, SHORT).ok).toBe(false);
  });

  test('can be played to 100', () => {
    const moves = Array.from({ length: 20 }, (_, count) => straight(GATES[count % 4], 0.72));
    expect(playAll(moves, start({ rules: '20-2' }))).toMatchObject({ score: 100, over: true });
  });
});

describe('Practice', () => {
  const practice = start({ rules: 'practice' });

  test('never ends', () => {
    expect(playAll(Array(125).fill(SHORT), practice)).toMatchObject({ hand: 25, over: false });
  });

  test('a disc is placed from the hand, and lifted back into it', () => {
    const placed = placeDisc(practice, { x: 180, y: GATES[0] }).state;
    expect(placed).toMatchObject({ hand: 29, counts: [1, 0, 0, 0] });
    expect(placeDisc(placed, { x: 181, y: 5 }).state).toEqual(practice);
  });

  test('wherever a finger points, no disc ends in wood or in another', () => {
    let state = practice;
    for (let tap = 0; tap < 600; tap++) {
      const placed = placeDisc(state, { x: 160 + ((tap * 7.3) % 43), y: ((tap * 11.7) % 44) - 2 });
      state = placed.state ?? state;
      expect(Math.min(...state.discs.map(clearance))).toBeGreaterThanOrEqual(-1e-9);
      expect([deepestOverlap(state.discs), whyImpossible(state)]).toEqual([0, null]);
    }
    expect(state.discs.length).toBeGreaterThan(5);
  });

  test('wood, and any other rules, are refused', () => {
    expect(placeDisc(practice, { x: 171, y: 20 }).code).toBe('noRoom');
    expect(placeDisc(start(), { x: 100, y: 20 }).code).toBe('notPractice');
  });
});
