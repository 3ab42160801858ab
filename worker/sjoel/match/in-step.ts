// An opponent who plays beside a challenger. Their whole game is known, and is shown at the challenger's pace.
import type { Position } from '../../contract.ts';
import type { Track } from '../physics/track.ts';
import type { Slide } from '../release.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { State } from '../state.ts';
import type { Sjoel } from '../types.ts';
import { afterSlide, type Match } from './match.ts';

/** Their seats. */
export const [CHALLENGER, OPPONENT] = [0, 1];

export interface OpponentsSlide {
  before: Position<Sjoel>;
  move: Slide;
  track: Track;
}

/** What a match does not have yet of the opponent's game in this leg. */
export interface OpponentsGame {
  slides: OpponentsSlide[];
  end: Position<Sjoel>;
  /** How many of them the challenger's slides so far have brought. */
  due: number;
}

/** Once so many of its slides have been made. */
export const positionAfter = ({ slides, end }: OpponentsGame, made: number): Position<Sjoel> =>
  slides.at(made)?.before ?? end;

const isLastRound = ({ rules, round, bonus }: State): boolean =>
  round === RULE_SETS[rules].rounds || bonus > 0;

/**
 * The game after the challenger's slide from `before` to `after`. Each brings one of the opponent's, or
 * more if their round is longer, so that both end a round together. They are done before the last round's last disc.
 */
export function inStep(game: OpponentsGame, before: State, after: State): OpponentsGame {
  const { slides, due } = game;
  if (after.over || (isLastRound(after) && after.hand === 1))
    return { ...game, due: slides.length };
  const [goal, chances] = isLastRound(before)
    ? [slides.length, before.hand - 1]
    : [slides.filter((each) => each.before.state.round <= before.round).length, before.hand];
  return { ...game, due: due + Math.ceil(Math.max(goal - due, 0) / chances) };
}

/** The match as the screen has it, with the opponent's board as it lies there. Only for reading. */
export const withOpponentAt = (match: Match, state: State): Match => ({
  ...match,
  playing: match.playing.with(OPPONENT, { ...match.playing[OPPONENT], state }),
});

/** The match once the opponent, whose turn it is, has played that game. */
export const playedOut = (match: Match, game: OpponentsGame): Match =>
  game.slides.reduce(
    (sofar, { move }, at) => afterSlide(sofar, move, positionAfter(game, at + 1).state),
    match,
  );
