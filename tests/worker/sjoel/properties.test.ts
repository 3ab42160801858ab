import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slide, start } from '../../../worker/sjoel/index.ts';
import { whyImpossible } from '../../../worker/sjoel/validate.ts';
import { trial } from '../../../worker/sjoel/rules.ts';
import { slid } from './support/boards.ts';
import { GATES } from './support/oracle.ts';

const between = (min, max, steps) => fc.integer({ min, max }).map((whole) => whole / steps);
const wild = fc.record({
  lane: between(260, 3740, 100),
  angle: between(-15_707, 15_707, 10_000),
  power: between(0, 1000, 1000),
});
const aimed = fc.record({
  lane: fc.constantFrom(...GATES),
  angle: between(-90, 90, 10_000),
  power: between(640, 1000, 1000),
});
const games = fc.array(fc.oneof(wild, aimed, aimed), { minLength: 90, maxLength: 90 });

function inEveryGame(check) {
  const play = (moves) => {
    let state = start();
    for (const move of moves) {
      if (state.over) break;
      check(state, move);
      state = slid(state, move).state;
    }
    expect(state.over).toBe(true);
  };
  fc.assert(fc.property(games, play), { seed: 148, numRuns: 25, endOnFailure: true });
}

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

test('30 discs are always accounted for, on a board that a save would accept', () => {
  inEveryGame((before, move) => {
    const { state } = slid(before, move);
    expect(state.hand + state.discs.length).toBe(30);
    expect(whyImpossible(state)).toBeNull();
  });
});

test('a state survives JSON, and plays on the same', () => {
  inEveryGame((state, move) => {
    const revived = JSON.parse(JSON.stringify(state));
    expect(revived).toEqual(state);
    expect(slid(revived, move).state).toEqual(slid(state, move).state);
  });
});

test('no argument is mutated, and no result shares a part with one', () => {
  inEveryGame((state, move) => {
    const result = slide(deepFreeze(structuredClone(state)), deepFreeze({ ...move }));
    expect([result.state.counts, ...result.state.discs].some(Object.isFrozen)).toBe(false);
  });
});

test('a slide ends in the same bits with a track and without', () => {
  inEveryGame((state, move) => expect(trial(state, move)).toEqual(slid(state, move).state));
});
