import { expect, test } from 'vitest';
import { PUZZLE_LIST, puzzleOf } from '../../../src/quoridor/puzzles/puzzle.ts';
import * as rules from '../../../worker/quoridor/index.ts';
import { provedOnly } from '../../../worker/quoridor/training/proof.ts';
import { LONG } from '../../long.ts';
import { after, duel } from '../../worker/quoridor/support.js';

const stateOf = ({ moves }) => after(rules, moves.join(' '));
const TRIED = PUZZLE_LIST.filter((_, at) => LONG || at % 20 === 0);

test('there are over 100 puzzles, all different, whose answers can be played', () => {
  const boards = PUZZLE_LIST.map(stateOf).map(({ pawns, fences }) => `${pawns} ${fences}`);
  expect(new Set(boards).size).toBe(120);
  expect(PUZZLE_LIST.filter((each) => !rules.play(stateOf(each), each.answer).ok)).toEqual([]);
});

test.each(TRIED)('puzzle $number is proved again, and the opponent’s search agrees', (puzzle) => {
  const [state, { answer, length }] = [stateOf(puzzle), puzzle];
  expect(provedOnly(state, answer)).toBe(length);
  const other = rules.legalMoves(state).find((move) => move !== answer);
  expect(provedOnly(state, other)).toBeNull();
  const winners = [answer, other].map((move) =>
    duel(rules, rules.play(state, move).state, [3, 3], 1),
  );
  expect(winners).toEqual([state.turn, 1 - state.turn]);
});

test('each puzzle has its day before any comes again', () => {
  const dates = PUZZLE_LIST.map((_, day) => new Date(Date.UTC(2026, 11, 25 + day)).toISOString());
  const numbers = dates.map((date) => puzzleOf(date.slice(0, 10)).number);
  expect(new Set(numbers).size).toBe(PUZZLE_LIST.length);
});
