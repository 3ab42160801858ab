import { checkComputer } from '../../computer.ts';
import { seeded } from '../../random.ts';
import { withError } from './hand-error.ts';
import { plan, type Planner } from './plan.ts';
import type { Slide } from '../release.ts';
import { whyNoSlide } from '../rules.ts';
import type { State } from '../state.ts';

export type Level = 1 | 2 | 3 | 4;

/** The shakes are tuned to each level's mean score. `npm run bench -- computers` measures it. */
export const LEVELS: Record<Level, Planner> = {
  // A beginner tries nothing out, and goes for whichever gate comes to mind.
  1: { shake: 3.2, tries: 0, slants: false },
  2: { shake: 2.9, tries: 3, slants: false },
  3: { shake: 1.72, tries: 6, slants: false },
  4: { shake: 0.93, tries: 10, slants: true },
};

/** A match board's gates are narrower, so each level needs a steadier hand there for the same mean. */
const MATCH_SHAKES: Record<Level, number> = { 1: 3, 2: 2.23, 3: 1.23, 4: 0.7 };

/** The same arguments give the same slide. */
export function slideBy(planner: Planner, state: State, seed: number): Slide {
  // One seed serves a whole game, because each slide's place in the game is mixed in.
  const random = seeded(Math.floor(seeded(seed)() * 0x7fffffff) ^ (state.round * 64 + state.hand));
  const { slide } = plan(state, planner, Math.floor(random() * 0x7fffffff));
  return withError(slide, planner.shake, random);
}

/**
 * A computer player's next slide, hand error included. The same arguments give the same slide.
 * @throws RangeError for an unknown level, a seed that is not a whole number, or a finished game.
 */
export function chooseSlide(state: State, options: { level: Level; seed: number }): Slide {
  const { level, seed } = options ?? {};
  checkComputer(level, seed);
  const reason = whyNoSlide(state);
  if (reason) throw new RangeError(reason);
  const planner = state.board ? { ...LEVELS[level], shake: MATCH_SHAKES[level] } : LEVELS[level];
  return slideBy(planner, state, seed);
}
