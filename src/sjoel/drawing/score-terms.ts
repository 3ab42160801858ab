import { scoresByRound } from '../../../worker/sjoel/form-score.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { State } from '../../../worker/sjoel/state.ts';

/** How Triple Count's score is made, such as `3×48`, `2×68` and `68`. Other rules have none. */
export const termsOfScore = (state: State): string[] =>
  scoresByRound(state).map((score, round) => {
    const times = RULE_SETS[state.rules].roundWeights?.[round];
    return times === 1 ? String(score) : `${times}×${score}`;
  });
