// What counts are worth under a rule set. Only Triple Count and Ten-Pack add to the usual sum.
import { RULE_SETS, type RuleSet, type RuleSetName } from './rule-sets.ts';
import { pointsFor } from './score.ts';

export interface Tally {
  rules: RuleSetName;
  counts: readonly number[];
  roundScores?: readonly number[];
}

/** The usual score after each round, if nothing more goes in or comes out. */
export const scoresByRound = ({ rules, counts, roundScores = [] }: Tally): number[] =>
  (RULE_SETS[rules].roundWeights ?? []).map((_, round) => roundScores[round] ?? pointsFor(counts));

export const isBestCounts = (counts: readonly number[], { bestCounts }: RuleSet): boolean =>
  bestCounts !== null && bestCounts.every((count, at) => count === counts[at]);

/** The game's score, if nothing more goes in or comes out. */
export function scoreOf(tally: Tally): number {
  const ruleSet = RULE_SETS[tally.rules];
  const { roundWeights, best } = ruleSet;
  if (roundWeights)
    return scoresByRound(tally).reduce((sum, score, at) => sum + score * roundWeights[at], 0);
  return isBestCounts(tally.counts, ruleSet) ? best : pointsFor(tally.counts);
}
