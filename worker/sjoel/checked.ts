// The package's edge. The app and the searches call the rules directly, and pay for no check.
import { refuse } from '../contract.ts';
import { isRecord, throwIf } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { chooseSlide as choose, type Level } from './computer/bot.ts';
import { whyUnplayable } from './damage.ts';
import type { Slide } from './release.ts';
import type { RuleSetName } from './rule-sets.ts';
import { slide as slideOn, start as newGame, type SlideResult } from './rules.ts';
import type { State } from './state.ts';

/** A state with none of the fields that rule sets need is Classic, as it is in a save. */
function withRules(state: State): State {
  const lacksAll =
    isRecord(state) &&
    state.rules === undefined &&
    state.aside === undefined &&
    state.bonus === undefined;
  return lacksAll ? { ...state, rules: 'classic', aside: 0, bonus: 0 } : state;
}

/**
 * A new game: an empty board and a full hand.
 * @throws RangeError for options that are no object, or rules that do not exist.
 */
export function start(options?: { rules?: RuleSetName }): State {
  if (!isRecord(options ?? {}))
    throw new RangeError(mustBe('The options', "an object such as { rules: '20-2' }", options));
  return newGame(options);
}

/** Slides the next disc and runs until all is still. The arguments are left as they were. */
export function slide(state: State, asked: Slide): SlideResult {
  const whole = withRules(state);
  const reason = whyUnplayable(whole);
  return reason ? refuse(reason) : slideOn(whole, asked);
}

/**
 * A computer player's next slide, hand error included. The same arguments give the same slide.
 * @throws RangeError for a damaged state, a finished game, an unknown level, or a seed that is not a whole number.
 */
export function chooseSlide(state: State, options: { level: Level; seed: number }): Slide {
  const whole = withRules(state);
  throwIf(whyUnplayable(whole));
  return choose(whole, options);
}
