// What a slide comes to, once the discs are still.
import { RADIUS, START_X, type Board, type Disc } from './board.ts';
import { scoreOf } from './form-score.ts';
import { countIn } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import type { State } from './state.ts';
import { bestWith, pointsFor } from './score.ts';
import { tidy, TO_HAND } from './tidy.ts';

export interface Judged {
  state: State;
  /** Where each disc went, if any was moved or taken off the board. */
  places: number[] | null;
}

function setAside(state: State, { startBar }: Board): Judged {
  const isBack = ({ x }: Disc): boolean => (startBar ? x + RADIUS <= startBar.near : x < START_X);
  const discs: Disc[] = [];
  const places = state.discs.map((disc) => (isBack(disc) ? TO_HAND : discs.push(disc) - 1));
  const taken = places.length - discs.length;
  if (taken === 0) return { state, places: null };
  return { state: { ...state, discs, aside: state.aside + taken }, places };
}

function judgeFair(before: State, lying: Disc[]): Judged {
  const { rules, board, round, aside, bonus, roundScores } = before;
  const ruleSet = ruleSetOf(before);
  const counts = countIn(lying, ruleSet);
  const score = scoreOf({ rules, counts, roundScores });
  const hand = before.hand - 1;
  const state: State = {
    rules,
    round,
    hand,
    aside,
    bonus,
    discs: lying,
    counts,
    score,
    over: false,
  };
  if (board) state.board = board;
  if (ruleSet.roundWeights) state.roundScores = roundScores;
  if (hand > 0 && bonus === 0)
    return ruleSet.setsAside ? setAside(state, ruleSet.board) : { state, places: null };

  const out = lying.length - counts.reduce((sum, count) => sum + count) + aside;
  const tidied = (change: Partial<State>): Judged => {
    const { discs, places } = tidy(lying, ruleSet);
    return { state: { ...state, discs, ...change }, places };
  };
  // Each bonus disc meets a tidied board, and one that misses is not slid again.
  if (hand > 0) return tidied({ aside: out });
  if (bonus === 0) {
    if (out > 0 && round < ruleSet.rounds) {
      state.roundScores &&= [...state.roundScores, pointsFor(counts)];
      return tidied({ round: round + 1, hand: out, aside: 0 });
    }
    const earned = score === bestWith(ruleSet.discs) ? (ruleSet.bonusDiscs[round - 1] ?? 0) : 0;
    if (earned > 0) return tidied({ hand: earned, bonus: earned });
  }
  return { state: { ...state, over: ruleSet.rounds < Infinity }, places: null };
}

/** `fouls` are the discs of `lying` that leave the board until the next round. */
export function judge(before: State, lying: Disc[], fouls: readonly number[] = []): Judged {
  if (fouls.length === 0) return judgeFair(before, lying);
  const fair: Disc[] = [];
  const first = lying.map((disc, at) => (fouls.includes(at) ? TO_HAND : fair.push(disc) - 1));
  const { state, places } = judgeFair({ ...before, aside: before.aside + fouls.length }, fair);
  return { state, places: first.map((at) => (places && at !== TO_HAND ? places[at] : at)) };
}
