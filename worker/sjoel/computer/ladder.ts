// The ladder's opponents, from the bottom. Each shake is tuned to its mean in `RUNGS`, on the rung's own boards.
import type { Slide } from '../release.ts';
import type { State } from '../state.ts';
import { slideBy } from './bot.ts';
import type { Planner } from './plan.ts';

const OPPONENTS: Planner[] = [
  // Any gate that comes to mind.
  { shake: 3, tries: 0, slants: false },
  // Always hard.
  { shake: 3.5, tries: 0, slants: false, powers: [0.92] },
  // The highest number.
  { shake: 3.15, tries: 3, slants: false, greedy: true },
  // Never harder than it must.
  { shake: 1.45, tries: 4, slants: false, powers: [0.7, 0.74] },
  // Straight, and by the sets.
  { shake: 1.4, tries: 5, slants: false },
  // Off the rails.
  { shake: 1.2, tries: 6, slants: false, rails: true },
  // Round whatever is in the way.
  { shake: 0.95, tries: 6, slants: true },
  // Every power.
  { shake: 0.68, tries: 8, slants: true, powers: [0.76, 0.68, 0.72, 0.82, 0.9, 0.99] },
];

export const opponentsSlide = (state: State, rung: number, seed: number): Slide =>
  slideBy(OPPONENTS[rung - 1], state, seed);
