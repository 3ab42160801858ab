import { expect, test } from 'vitest';
import * as rules from '../../../worker/quoridor/index.ts';
import { seeded } from '../../../worker/random.ts';
import { namesOrAnswers } from '../support/damage.ts';
import { wander } from './support.js';

const { bestMove, legalMoves, pathLength, play, start, validFence } = rules;
const COMPUTER = { level: 2, seed: 1 };
const SHUT_IN = { pawns: ['a1', 'e9'], fences: ['a1h', 'b1v'] };

test.each([
  [{ pawns: ['E1', 'E9'] }, /pawns\[0\] must be a square .* lower case, but is “E1”/],
  [{ pawns: ['e1', 'j9'] }, /pawns\[1\] must be a square/],
  [{ pawns: ['e5', 'e5'] }, /pawns has both pawns on e5/],
  [{ pawns: ['e9', 'a5'] }, /winner is null, but state.pawns\[0\] is home/],
  [SHUT_IN, /fences shut in state.pawns\[0\]/],
  [{ fences: ['c3h', 'd3h'] }, /fences\[1\], d3h, overlaps/],
  [{ fences: ['c3h', 'c3v'] }, /fences\[1\], c3v, overlaps or crosses/],
  [{ fences: ['i3h'] }, /fences\[0\] must be a fence/],
  [{ fencesLeft: [10, -1] }, /fencesLeft\[1\] must be a whole number from 0/],
  [{ turn: 2 }, /turn must be 0 or 1/],
  [{ winner: undefined }, /winner must be/],
  [{ seen: ['e1e9'] }, /seen\[0\] must be/],
])('%j is refused with the cause', (change, cause) => {
  const state = { ...start(), ...change };
  const reason = expect.stringMatching(cause);
  expect(play(state, 'e2')).toEqual({ ok: false, reason });
  expect(validFence(state, 'g7h')).toEqual({ ok: false, rule: 1, reason });
  for (const call of [() => legalMoves(state), () => bestMove(state, COMPUTER)]) {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(cause);
  }
});

test('a position may be set up with any pawns, fences and hands', () => {
  const setUp = { pawns: ['c7', 'g3'], fences: ['c7h'], fencesLeft: [15, 0] };
  const state = { ...start(), ...setUp };
  expect(play(state, 'a1v').state.fencesLeft).toEqual([14, 0]);
  expect(legalMoves(state)).toContain(bestMove(state, COMPUTER));
});

test('a game may be given up, with no pawn home', () => {
  expect(legalMoves({ ...start(), winner: 1 })).toEqual([]);
});

test('a field that a function does not read may be left out', () => {
  const { seen: _, ...position } = start();
  expect(legalMoves(position)).toEqual(legalMoves(start()));
  expect(play(position, 'e3h')).toEqual(play(start(), 'e3h'));
  expect(play(position, 'e2').reason).toMatch(/seen must be a list/);
  expect(pathLength({ pawns: ['e3', 'e9'], fences: [] }, 0)).toBe(6);
});

test('pathLength tells whether a set-up shuts a pawn in', () => {
  expect(pathLength({ ...start(), ...SHUT_IN }, 0)).toBe(-1);
});

const STATES = [6, 15, 40].map((plies) => wander(rules, seeded(plies), plies));

function expectSound({ turn, pawns, fences, fencesLeft }) {
  expect([0, 1]).toContain(turn);
  expect(pawns.join(' ')).toMatch(/^([a-i][1-9]) (?!\1)[a-i][1-9]$/);
  expect(fencesLeft.join(' ')).toMatch(/^\d\d? \d\d?$/);
  // Its fences can be placed one by one.
  let board = { ...start(), pawns, fencesLeft: [20, 20] };
  for (const fence of fences) board = play(board, fence).state;
  expect(board.fences).toEqual(fences);
}

test('legalMoves names a damaged field, or gives moves that can be played', () => {
  const expectPlayable = (moves, state) => {
    expectSound(state);
    expect(moves.length > 0).toBe(state.winner === null);
    expect(moves.filter((move) => !play({ ...state, seen: [] }, move).ok)).toEqual([]);
  };
  namesOrAnswers(STATES, legalMoves, expectPlayable, 500);
});

test('bestMove names a damaged field, or gives a legal move', () => {
  const expectLegal = (move, state) => expect(legalMoves(state)).toContain(move);
  const ask = (state) => bestMove(state, COMPUTER);
  namesOrAnswers(STATES, ask, expectLegal, 400);
});
