import type { Board, Disc } from '../board.ts';
import { ruleSetOf } from '../match-boards.ts';
import type { ScoredName } from '../rule-sets.ts';
import { start } from '../rules.ts';
import { medalScores, type MedalScores } from './medals.ts';

/** A day as its page shows it, before the first slide. */
export interface Problem {
  rules: ScoredName;
  board: Board;
  discs: Disc[];
  medals: MedalScores;
}

export function problemOn(rules: ScoredName, board: number): Problem {
  const state = start({ rules, board });
  return {
    rules,
    board: ruleSetOf(state).board,
    discs: state.discs,
    medals: medalScores(rules, board),
  };
}
