import { LIST } from './list.ts';

export interface Puzzle {
  /** From 1. */
  number: number;
  moves: string[];
  answer: string;
  /** The winner's moves to the end at most, the answer too. */
  length: number;
}

export const PUZZLE_LIST: Puzzle[] = LIST.map((line, at) => {
  const [moves, [answer, length]] = line.split(': ').map((part) => part.split(' '));
  return { number: at + 1, moves, answer, length: Number(length) };
});

/** It shares no factor with their count, so all come by before one comes again, and hard and easy by turns. */
const STRIDE = 47;

export const puzzleOf = (date: string): Puzzle =>
  PUZZLE_LIST[((Date.parse(date) / 86_400_000) * STRIDE) % PUZZLE_LIST.length];
