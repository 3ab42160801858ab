import { expect, test } from 'vitest';
import * as rules from '../../../worker/quoridor/index.ts';
import { pick, seeded } from '../../../worker/random.ts';
import frozen from '../../fixtures/saves/quoridor-v2.json';
import { LONG } from '../../long.ts';
import { referee } from '../support/referee.ts';
import { plainMoves, plainWay } from './plain-rules.js';
import { duel } from './support.js';

const { bestMove, legalMoves, pathLength, play, start, validFence } = rules;
const setUp = (change) => ({ ...start({ players: 4 }), seen: [], ...change });
const stepsIn = (change) =>
  legalMoves(setUp(change))
    .filter((move) => move.length === 2)
    .toSorted()
    .join(' ');

test('four go in turn from e1, a5, e9 and i5, with five fences each', () => {
  let state = start({ players: 4 });
  expect(state).toMatchObject({ pawns: ['e1', 'a5', 'e9', 'i5'], fencesLeft: [5, 5, 5, 5] });
  for (const move of ['e2', 'b5', 'c3h', 'h5']) state = play(state, move).state;
  expect(state).toMatchObject({
    turn: 0,
    pawns: ['e2', 'b5', 'e9', 'h5'],
    fencesLeft: [5, 5, 4, 5],
  });
  expect(start({ players: 2 })).toEqual(start());
  for (const players of [1, 3, '4']) expect(() => start({ players })).toThrow(/players.*2 or 4/);
});

test.each([
  ['jumps one pawn', ['e4', 'e5', 'a8', 'h2'], [], 'd4 e3 e6 f4'],
  ['never jumps two', ['e4', 'e5', 'e6', 'h2'], [], 'd4 d5 e3 f4 f5'],
  ['never lands on a third', ['e4', 'e5', 'e6', 'd5'], [], 'd4 e3 f4 f5'],
  ['goes aside only past no fence', ['e4', 'e5', 'e6', 'h2'], ['e5v'], 'd4 d5 e3 f4'],
  ['has a square once that two ways lead to', ['e4', 'e5', 'f4', 'e6'], ['f3v'], 'd4 d5 e3 f3 f5'],
])('a pawn %s', (_, pawns, fences, steps) => {
  expect(stepsIn({ pawns, fences })).toBe(steps);
});

test.each([
  [0, 'c8', 'c9', 'd8'],
  [1, 'h3', 'i3', 'h4'],
  [2, 'c2', 'c1', 'd2'],
  [3, 'b7', 'a7', 'b6'],
])('player %i wins from %s on %s, and not on %s', (turn, from, home, aside) => {
  const state = setUp({ turn, pawns: start({ players: 4 }).pawns.with(turn, from) });
  expect([home, aside].map((move) => play(state, move).state.winner)).toEqual([turn, null]);
});

test('a fence may shut in no pawn, though its goal is at a side', () => {
  const state = setUp({ fences: ['d1v', 'd3v', 'd5v', 'd7v', 'c8h'] });
  expect(validFence(state, 'a7h').ok).toBe(true);
  expect(validFence(state, 'a8h')).toMatchObject({ ok: false, rule: 5, shutIn: [1] });
});

test('a player who is hemmed in and has no fence is passed over', () => {
  const closed = { pawns: ['b3', 'a1', 'a2', 'i5'], fences: ['a1v'] };
  const next = (left) => play(setUp({ ...closed, fencesLeft: [0, left, 0, 0] }), 'a3').state;
  expect([next(0).turn, next(1).turn]).toEqual([2, 1]);
  expect(bestMove(next(1), { level: 2, seed: 1 })).toMatch(/[hv]$/);
});

test('moves and ways agree with rules that were written apart', () => {
  const random = seeded(4);
  const met = { jumps: 0, shutIn: 0, ends: 0 };
  for (let game = 0; game < (LONG ? 100 : 8); game++) {
    // From the middle, so that pawns meet.
    let state = game % 2 ? start({ players: 4 }) : setUp({ pawns: ['e4', 'd5', 'e6', 'f5'] });
    for (let ply = 0; ply < 90 && state.winner === null; ply++) {
      const moves = legalMoves(state);
      const plain = plainMoves(state);
      expect(moves.toSorted()).toEqual(plain.moves.toSorted());
      expect(state.pawns.map((_, player) => pathLength(state, player))).toEqual(
        state.pawns.map((_, player) => plainWay(state, player)),
      );
      met.jumps += plain.jumps;
      met.shutIn += plain.shutIn;
      const move = random() < 0.3 ? pick(random, moves) : bestMove(state, { level: 1, seed: game });
      state = play(state, move).state;
    }
    met.ends += state.winner !== null;
  }
  expect(Math.min(met.jumps, met.shutIn, 10 * met.ends)).toBeGreaterThan(30);
});

test.each([1, 2, 3])('level %i takes a win, and gives the same move twice', (level) => {
  const near = setUp({ turn: 3, pawns: ['e7', 'g3', 'e3', 'b5'] });
  expect(bestMove(near, { level, seed: 1 })).toBe('a5');
  const [first, second] = [0, 1].map(() => bestMove(start({ players: 4 }), { level, seed: 5 }));
  expect(first).toBe(second);
});

test('a search stops the next player, who is one step from home', () => {
  const state = setUp({ pawns: ['e7', 'h3', 'e9', 'i7'] });
  expect(['h2v', 'h3v']).toContain(bestMove(state, { level: 3, seed: 1 }));
});

test('two of level 2 win more games than two of level 1', () => {
  const wins = Array.from({ length: 12 }, (_, game) => {
    const levels = game % 2 ? [1, 2, 1, 2] : [2, 1, 2, 1];
    return levels[duel(rules, start({ players: 4 }), levels, game)];
  });
  expect(wins.filter((level) => level === 2).length).toBeGreaterThan(8);
});

test.each(frozen)('the frozen version 2 save opens whole: $options', (save) => {
  expect(referee.restore('quoridor', save).save).toEqual({ ...save, savedAt: undefined });
});

test('a save whose undone moves cannot be made again is damaged', () => {
  const [save] = frozen;
  const damaged = { ...save, options: { ...save.options, undone: ['e9'] } };
  expect(referee.restore('quoridor', damaged)).toMatchObject({ kind: 'damaged', code: 'badMove' });
});
