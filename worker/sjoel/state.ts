import type { Disc } from './board.ts';
import type { RuleSetName } from './rule-sets.ts';

export interface State {
  rules: RuleSetName;
  /** A match board's number. Classic's board has none. */
  board?: number;
  /** From 1. */
  round: number;
  /** The discs still to slide in this round. */
  hand: number;
  /** The discs that are off the board until the next round. */
  aside: number;
  /** The bonus discs earned. They come on top of the game's own, and count like any other. */
  bonus: number;
  /** The discs on the board. Those of a stack follow each other, on one spot. */
  discs: Disc[];
  /** The discs that are in, from the player's left. */
  counts: number[];
  /** The game's score, if nothing more goes in or comes out. */
  score: number;
  /** In Triple Count: the usual score after each round before this one. */
  roundScores?: number[];
  over: boolean;
}
