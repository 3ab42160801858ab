// The package's edge. The app and the searches call the rules directly, and pay for no check.
import { refuse } from '../contract.ts';
import { isRecord, throwIf } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { CLASSIC_BOARD, LENGTH, RADIUS, WIDTH, type Board } from './board.ts';
import { chooseSlide as choose, type Level } from './computer/bot.ts';
import { whyMalformed, whyUnplayable } from './damage.ts';
import { ruleSetOf } from './match-boards.ts';
import type { Slide } from './release.ts';
import type { RuleSetName } from './rule-sets.ts';
import { slide as slideOn, start as newGame, type SlideResult } from './rules.ts';
import type { State } from './state.ts';

/** In cm. */
interface Dimensions extends Pick<Board, 'barFront' | 'barBack' | 'gateWidth' | 'gateCentres'> {
  length: number;
  width: number;
  discRadius: number;
}

/** A copy: nothing that a caller does to it can reach the rules. */
const dimensionsOf = ({ barFront, barBack, gateWidth, gateCentres }: Board): Dimensions => ({
  length: LENGTH,
  width: WIDTH,
  discRadius: RADIUS,
  barFront,
  barBack,
  gateWidth,
  gateCentres: [...gateCentres],
});

/** Classic's board. */
export const BOARD = dimensionsOf(CLASSIC_BOARD);

/**
 * The board that a state is played on. How it runs is for the player to find out.
 * @throws RangeError for a damaged state.
 */
export function boardOf(state: State): typeof BOARD {
  throwIf(whyMalformed(state));
  return dimensionsOf(ruleSetOf(state).board);
}

/**
 * A new game.
 * @throws RangeError for options that are no object, rules that do not exist, or a board that is no whole number from 1 or is given for Classic.
 */
export function start(options?: { rules?: RuleSetName; board?: number }): State {
  if (!isRecord(options ?? {}))
    throw new RangeError(mustBe('The options', "an object such as { rules: '20-2' }", options));
  return newGame(options);
}

/** Slides the next disc and runs until all is still. The arguments are left as they were. */
export function slide(state: State, asked: Slide): SlideResult {
  const reason = whyUnplayable(state);
  return reason ? refuse(reason) : slideOn(state, asked);
}

/**
 * A computer player's next slide, hand error included. The same arguments give the same slide.
 * @throws RangeError for a damaged state, a finished game, an unknown level, or a seed that is not a whole number.
 */
export function chooseSlide(state: State, options: { level: Level; seed: number }): Slide {
  throwIf(whyUnplayable(state));
  return choose(state, options);
}
