// A finished game as the history keeps it, and all that its card shows.
import * as v from 'valibot';
import type { Fault } from '../contract.ts';
import { readShape } from '../shape.ts';
import { writeLink } from './link.ts';
import { ruleSetOf } from './match-boards.ts';
import { review, type Review } from './review.ts';
import { start, trial } from './rules.ts';
import { MOST_SLIDES, SavedOptions } from './save.ts';
import { addUp, type Sum } from './score.ts';
import type { State } from './state.ts';
import type { Options } from './types.ts';

export interface Scorecard {
  version: 1;
  /** Of the rule set, when the game was begun. */
  revision: number;
  /** They hold the match so far, and so its standings. */
  options: Options;
  counts: number[];
  /** Lane, angle and power. */
  slides: number[][];
}

export interface LookBack {
  ok: true;
  options: Options;
  counts: number[];
  sum: Sum;
  link: string;
  /** Null if the slides do not come to the counts by today's rules. */
  review: Review | null;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(32));

const KeptScorecard = v.object({
  version: v.literal(1),
  revision: v.pipe(v.number(), v.integer(), v.minValue(0)),
  options: SavedOptions,
  counts: v.pipe(v.array(count), v.length(4)),
  slides: v.pipe(
    v.array(v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(3))),
    v.maxLength(MOST_SLIDES),
  ),
});

export function lookBack(scorecard: unknown): LookBack | Fault<'badField'> {
  const read = readShape(KeptScorecard, scorecard);
  if (!read.ok) return read;
  const { revision, options, counts } = read.value;
  const { rules, board, seats, scores, contest, coached } = options;
  const { name: player, level } = seats[scores.length % seats.length];
  const slides = read.value.slides.map(([lane, angle, power]) => ({ lane, angle, power }));
  let end: State | null = revision === ruleSetOf(options).revision ? start(options) : null;
  for (const move of slides) end &&= trial(end, move);
  const replays = end?.over === true && String(end.counts) === String(counts);
  const game = {
    player,
    level,
    contest,
    coached,
    rules,
    board,
    counts,
    slides: replays ? slides : [],
  };
  const link = writeLink(game);
  return {
    ok: true,
    options,
    counts,
    sum: addUp(counts),
    link,
    review: end && replays ? review(end, slides) : null,
  };
}
