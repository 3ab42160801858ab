// What a seat can be expected to score, for a head start.
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import type { RuleSetName } from '../../../worker/sjoel/rule-sets.ts';
import type { FinishedGame } from '../../results/history.ts';

export const RECENT_GAMES = 10;

/** `own` are oldest first. A game with another aid or other rules foretells too little. */
export const recentScores = (
  own: Pick<FinishedGame, 'rules' | 'score' | 'contest' | 'coached'>[],
  rules: RuleSetName,
  aid: Aid | null,
): number[] =>
  own
    .filter((game) => game.rules === rules && !game.coached && (game.contest?.aid ?? null) === aid)
    .slice(-RECENT_GAMES)
    .map(({ score }) => score);
