// A finished game's slides, and what can be read from them.
import type { Fault } from '../contract.ts';
import { readShape } from '../shape.ts';
import { study, type Study } from './habits/study.ts';
import { writeLink, type LinkedGame } from './link.ts';
import { ruleSetOf } from './match-boards.ts';
import { replayed, review, type Replayed, type Review } from './review.ts';
import { Scorecard } from './scorecard.ts';

export interface LookBack {
  ok: true;
  link: string;
  /** Null if the slides do not come to the counts by today's rules. */
  review: Review | null;
}

export type Played = Omit<LinkedGame, 'slides'>;

type Result = Pick<Played, 'rules' | 'board' | 'counts'>;

/** Null if the slides do not come to the counts by today's rules. */
function playedAgain({ rules, board, counts }: Result, scorecard: Scorecard): Replayed | null {
  if (scorecard.revision !== ruleSetOf({ rules, board }).revision) return null;
  const slides = scorecard.slides.map(([lane, angle, power]) => ({ lane, angle, power }));
  const game = replayed({ rules, board, slides });
  return game?.end.over && String(game.end.counts) === String(counts) ? game : null;
}

export function lookBack(game: Played, scorecard: Scorecard): LookBack | Fault<'badField'> {
  const read = readShape(Scorecard, scorecard);
  if (!read.ok) return read;
  const again = playedAgain(game, read.value);
  const reviewed = again && review(again);
  return {
    ok: true,
    link: writeLink({ ...game, slides: reviewed?.game.slides ?? [] }),
    review: reviewed,
  };
}

/** The study of a stored game. */
export function studyCard(game: Result, scorecard: Scorecard): Study | null {
  const again = playedAgain(game, scorecard);
  return again && study(review(again).game);
}
