// A finished game's slides, and what can be read from them.
import type { Fault } from '../contract.ts';
import { readShape } from '../shape.ts';
import { writeLink, type LinkedGame } from './link.ts';
import { ruleSetOf } from './match-boards.ts';
import { review, type Review } from './review.ts';
import { start, trial } from './rules.ts';
import { Scorecard } from './scorecard.ts';
import type { State } from './state.ts';

export interface LookBack {
  ok: true;
  link: string;
  /** Null if the slides do not come to the counts by today's rules. */
  review: Review | null;
}

export type Played = Omit<LinkedGame, 'slides'>;

export function lookBack(game: Played, scorecard: Scorecard): LookBack | Fault<'badField'> {
  const read = readShape(Scorecard, scorecard);
  if (!read.ok) return read;
  const slides = read.value.slides.map(([lane, angle, power]) => ({ lane, angle, power }));
  let end: State | null = scorecard.revision === ruleSetOf(game).revision ? start(game) : null;
  for (const move of slides) end &&= trial(end, move);
  const replays = end?.over === true && String(end.counts) === String(game.counts);
  return {
    ok: true,
    link: writeLink({ ...game, slides: replays ? slides : [] }),
    review: end && replays ? review(end, slides) : null,
  };
}
