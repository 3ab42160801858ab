// Whether a state that a program hands in can be played on. Unlike a save, it need not have come
// about in play: discs may be put down by hand, without a change to the hand or the score.
import { isList, isRecord, notAState, whyNotAllWhole, whyNotWhole } from '../edge.ts';
import { mustBe, worded, type Wordings } from '../wording.ts';
import { MOST_DISCS } from './physics/world.ts';
import { isRuleSet, RULE_SET_NAMES, RULE_SETS } from './rule-sets.ts';
import { whyNoSlide, whyNotBoard } from './rules.ts';
import { bestWith } from './score.ts';
import type { State } from './state.ts';
import { whyNotLying, type LyingCode } from './validate.ts';

/** cm. Forgives touching discs whose places were rounded to 0.01. */
const SLACK = 0.02;

const MISPLACED: Wordings<LyingCode> = {
  offBoard: 'state.discs[{}] is off the board, or in a rail.',
  inWood: 'state.discs[{}] is in the bar or in a divider.',
  overlap: 'state.discs[{}] overlaps state.discs[{}].',
};

function whyNotDiscs(discs: unknown): string | null {
  if (!isList(discs, 0, MOST_DISCS))
    return mustBe('state.discs', `a list of at most ${MOST_DISCS} discs`, discs);
  for (let at = 0; at < discs.length; at++) {
    const disc = discs[at];
    if (!isRecord(disc) || !Number.isFinite(disc.x) || !Number.isFinite(disc.y))
      return `state.discs[${at}] has no finite x and y.`;
  }
  return null;
}

/** A slide works both out anew, so they may be stale or left out. */
function whyNotTally(
  best: number,
  counts: unknown = [0, 0, 0, 0],
  score: unknown = 0,
): string | null {
  if (!isList(counts, 4, 4)) return mustBe('state.counts', 'a list of four numbers', counts);
  return (
    whyNotAllWhole('state.counts', counts, 0, MOST_DISCS) ??
    whyNotWhole('state.score', score, 0, Math.max(best, bestWith(MOST_DISCS)))
  );
}

function whyNotRoundScores(scores: unknown, before: number): string | null {
  return isList(scores, before, before)
    ? whyNotAllWhole('state.roundScores', scores, 0, bestWith(MOST_DISCS))
    : mustBe('state.roundScores', 'a list with a score for each round before this one', scores);
}

export function whyMalformed(state: unknown): string | null {
  if (!isRecord(state)) return notAState(state);
  const { rules, round, hand, aside, bonus, over = false } = state;
  if (!isRuleSet(rules)) return mustBe('state.rules', `one of ${RULE_SET_NAMES.join(', ')}`, rules);
  if (typeof over !== 'boolean') return mustBe('state.over', 'true or false', over);
  const { discs, rounds, bonusDiscs, best, roundWeights } = RULE_SETS[rules];
  return (
    whyNotBoard('state.board', rules, state.board) ??
    whyNotWhole('state.round', round, 1, Math.min(rounds, Number.MAX_SAFE_INTEGER)) ??
    whyNotWhole('state.bonus', bonus, 0, bonusDiscs[0] ?? 0) ??
    whyNotWhole('state.hand', hand, 0, discs) ??
    whyNotWhole('state.aside', aside, 0, discs) ??
    whyNotDiscs(state.discs) ??
    whyNotTally(best, state.counts, state.score) ??
    (roundWeights && whyNotRoundScores(state.roundScores, Number(round) - 1))
  );
}

/** Why the state can take no slide: a damaged field, which is named, or a game that is over. */
export function whyUnplayable(state: State): string | null {
  const reason = whyMalformed(state) ?? whyNoSlide(state);
  if (reason) return reason;
  const misplaced = whyNotLying(state, SLACK);
  return misplaced && worded(MISPLACED, misplaced);
}
