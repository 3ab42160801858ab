import { expect, test } from 'vitest';
import { pick, seeded } from '../../../worker/random.ts';
import * as rules from '../../../worker/quoridor/index.ts';
import { after, duel, wander } from './support.js';

const { bestMove, legalMoves, pathLength, play, start } = rules;
const LEVELS = [1, 2, 3, 4];

const setUp = (pawns, fencesLeft, fences = [], turn = 0) => ({
  ...start(),
  pawns,
  fencesLeft,
  fences,
  turn,
  seen: [],
});

/** Pawns set down at random may share a square, be home already, or be shut in. */
const isPlayable = (state) =>
  state.pawns[0] !== state.pawns[1] && Math.min(pathLength(state, 0), pathLength(state, 1)) >= 1;

const winsAtOnce = (state) =>
  legalMoves(state).some(
    (move) => move.length === 2 && play(state, move).state.winner === state.turn,
  );

test.each(LEVELS)(
  'level %i never misses a win in one, by a step, a jump or a side-step',
  (level) => {
    for (const state of [
      setUp(['e8', 'a2'], [5, 5]),
      setUp(['e7', 'e8'], [5, 5]),
      setUp(['e8', 'e9'], [0, 5]),
      setUp(['c3', 'c2'], [0, 0], [], 1),
    ]) {
      for (let seed = 0; seed < 5; seed++)
        expect(play(state, bestMove(state, { level, seed })).state.winner).toBe(state.turn);
    }
  },
);

test.each([2, 3, 4])('level %i stops a win in one when a fence can', (level) => {
  const state = setUp(['a7', 'e2'], [3, 0]);
  expect(pathLength(play(state, bestMove(state, { level, seed: 1 })).state, 1)).toBeGreaterThan(1);
});

test('level 2 parries a win in one whenever any move can, with fences about', () => {
  const random = seeded(8);
  let parried = 0;
  for (let position = 0; position < 150; position++) {
    const pawns = [
      pick(random, 'def') + pick(random, '1237'),
      pick(random, 'def') + pick(random, '23'),
    ];
    const state = setUp(pawns, [3, 3], wander(rules, random, 16).fences);
    if (!isPlayable(state)) continue;
    const parries = (move) => !winsAtOnce(play(state, move).state);
    if (!winsAtOnce({ ...state, turn: 1 }) || !legalMoves(state).some(parries)) continue;
    const move = bestMove(state, { level: 2, seed: position });
    expect(parries(move), `${move} in ${JSON.stringify(state)}`).toBe(true);
    parried++;
  }
  expect(parried).toBeGreaterThan(20);
});

/** Whether the mover can force a win within so many plies, by trying everything. */
function canWin(state, plies, known = new Map()) {
  const key = `${state.pawns}${state.turn}${plies}`;
  const after1 = (from) => legalMoves(from).map((move) => play({ ...from, seen: [] }, move).state);
  if (!known.has(key)) {
    const wins = (next) =>
      next.winner !== null ||
      (plies >= 3 &&
        after1(next).every((reply) => reply.winner === null && canWin(reply, plies - 2, known)));
    known.set(key, after1(state).some(wins));
  }
  return known.get(key);
}

test('level 3 finds each win in three plies that there is, with fences about', () => {
  const random = seeded(6);
  let found = 0;
  for (let position = 0; position < 150; position++) {
    const { fences } = wander(rules, random, 24);
    const pawns = [
      pick(random, 'cdefg') + pick(random, '678'),
      pick(random, 'cdefg') + pick(random, '2678'),
    ];
    const state = setUp(pawns, [2, position % 2], fences);
    if (!isPlayable(state)) continue;
    const forces = (move) => {
      const next = play(state, move).state;
      return legalMoves(next).every((reply) => winsAtOnce(play(next, reply).state));
    };
    if (winsAtOnce(state) || !legalMoves(state).some(forces)) continue;
    const move = bestMove(state, { level: 3, seed: position });
    expect(forces(move), `${move} in ${JSON.stringify(state)}`).toBe(true);
    found++;
  }
  expect(found).toBeGreaterThan(10);
});

test('a race without fences is won in the fewest plies, whenever it can be won', () => {
  const random = seeded(4);
  let won = 0;
  for (let race = 0; race < 25; race++) {
    const [file, rank] = ['cdef'[race % 4], 4 + (race % 3)];
    const { fences } = wander(rules, random, 14);
    let state = setUp([file + rank, `e${7 - (race % 2) * 4}`], [0, 0], fences);
    if (Math.min(pathLength(state, 0), pathLength(state, 1)) < 0) continue;
    const fewest = [1, 3, 5, 7, 9, 11].find((plies) => canWin(state, plies));
    if (!fewest) continue;
    for (let ply = 0; ply < fewest; ply++) {
      expect(state.winner).toBeNull();
      state = play(state, bestMove(state, { level: LEVELS[race % 4], seed: 0 })).state;
    }
    expect(state.winner).toBe(0);
    won++;
  }
  expect(won).toBeGreaterThan(5);
});

test.each([
  ['goes round a third repetition to win', 'e8', 'a4', 'a5 e7 a4 e8 b4 e7 a4', 0],
  ['takes a third repetition rather than lose', 'd7', 'a2', 'a3 e7 a2 d7 b2 e7 a2', 'draw'],
])('a race without fences %s', (_, light, dark, moves, winner) => {
  // Light’s step back would bring the first position back for the third time.
  let state = { ...setUp([light, dark], [0, 0], [], 1), seen: [`${light}${dark}1`] };
  for (const move of moves.split(' ')) state = play(state, move).state;
  expect(play(state, light).state.winner).toBe('draw');
  while (state.winner === null) state = play(state, bestMove(state, { level: 4, seed: 0 })).state;
  expect(state.winner).toBe(winner);
});

test.each(LEVELS)('level %i walks home without shuffling when it is ahead', (level) => {
  let state = setUp(['b5', 'h9'], [4, 0], ['a6h']);
  const way = pathLength(state, 0);
  for (let move = 0; move < way && state.winner === null; move++) {
    state = play(state, bestMove(state, { level, seed: move })).state;
    if (state.winner === null) state = play(state, bestMove(state, { level: 1, seed: move })).state;
  }
  expect(state.winner).toBe(0);
});

test.each([2, 3])(
  'level %i, when ahead, never lets a stalling opponent repeat a position',
  (level) => {
    for (let seed = 0; seed < 4; seed++) {
      let state = start();
      for (let turn = 0; state.winner === null; turn++) {
        state = play(state, bestMove(state, { level, seed })).state;
        expect(new Set(state.seen).size).toBe(state.seen.length);
        // It keeps all its fences, and paces to and fro.
        const steps = legalMoves(state).filter((move) => move.length === 2);
        const pace = steps.find((step) => step === ['d9', 'e9'][turn % 2]) ?? steps[0];
        if (pace) state = play(state, pace).state;
        expect(turn).toBeLessThan(20);
      }
      expect(state.winner).toBe(0);
    }
  },
);

test.each([2, 3])('level %i beats the one below in most of 20 games', (level) => {
  const wins = Array.from({ length: 20 }, (_, game) => {
    const levels = game % 2 ? [level - 1, level] : [level, level - 1];
    return duel(rules, wander(rules, seeded(game), 4), levels, game) === game % 2;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(15);
});

test('a seed repeats a move, whatever was searched before, and bad arguments are RangeErrors', () => {
  const state = after(rules, 'e2 e8 e3 e7 e4 e6');
  const moves = [1, 2, 1].map((seed) => bestMove(state, { level: 3, seed }));
  expect(moves[2]).toBe(moves[0]);
  expect(() => bestMove(state, { level: 0, seed: 1 })).toThrow(/level must be/);
  expect(() => bestMove(state, { level: 1, seed: NaN })).toThrow(/seed must be/);
  expect(() => bestMove({ ...state, winner: 0 }, { level: 1, seed: 1 })).toThrow(RangeError);
});
