// The ladder's opponents, from the bottom. Each shake is tuned to its mean in `RUNGS`, on the rung's own boards.
import type { Position } from '../../contract.ts';
import { sceneOf } from '../game.ts';
import { CHALLENGER, inStep, OPPONENT } from '../match/in-step.ts';
import type { OpponentsGame, OpponentsSlide } from '../match/in-step.ts';
import { boardIn, seedOf, type Match } from '../match/match.ts';
import type { Slide } from '../release.ts';
import { slide, start, trial } from '../rules.ts';
import type { State } from '../state.ts';
import type { Sjoel } from '../types.ts';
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

const positionOf = (state: State): Position<Sjoel> => ({ state, scene: sceneOf(state) });

/** The match's seed fixes it, whatever the challenger does. A save may hold its first slides already. */
export function opponentsGame(match: Match, rung: number): OpponentsGame {
  const empty = start({ rules: match.rules, board: boardIn(match, match.leg) });
  const slides: OpponentsSlide[] = [];
  let state = match.playing[OPPONENT].state ?? empty;
  while (!state.over) {
    const move = opponentsSlide(state, rung, seedOf(match, OPPONENT));
    const slid = slide(state, move);
    if (!slid.ok) throw new RangeError(slid.reason);
    slides.push({ before: positionOf(state), move, track: slid.track });
    state = slid.state;
  }
  let [game, own] = [{ slides, end: positionOf(state), due: 0 }, empty];
  for (const move of match.playing[CHALLENGER].moves) {
    const after = trial(own, move);
    // Slides that were made under older rules may end sooner now.
    if (!after) break;
    [game, own] = [inStep(game, own, after), after];
  }
  return game;
}
