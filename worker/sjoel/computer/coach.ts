import { seeded } from '../../random.ts';
import { START_X, type Board } from '../board.ts';
import type { Aid } from '../conditions.ts';
import { withError } from './hand-error.ts';
import type { Plan } from './candidates.ts';
import { lineTo } from '../match/line-up.ts';
import { ruleSetOf } from '../match-boards.ts';
import type { Track } from '../physics/track.ts';
import { plan } from './plan.ts';
import type { Slide } from '../release.ts';
import { slide as slideOn, trial } from '../rules.ts';
import type { State } from '../state.ts';

/** About the hand of a good village player. */
export const HUMAN_SHAKE = 2;
const CHANCE_TRIES = 800;
/** Enough to tell two shots at one gate apart. */
const DUEL_TRIES = 200;
/** A rail shot is harder to line up, so it must go in this much more often. */
const RAIL_MARGIN = 1.1;

export interface CoachPlan extends Plan {
  /** The rail that it goes off. */
  rail?: 'left' | 'right';
}

export interface Advice extends CoachPlan {
  /** The share of tries with a human's hand that put a disc in that compartment. */
  chance: number;
  /** Of the slide as it is meant. */
  track: Track;
}

/** For each compartment, the share of tries that add a disc to it. */
function chances(state: State, slide: Slide, tries: number, seed: number): number[] {
  const random = seeded(seed);
  const hits = [0, 0, 0, 0];
  for (let done = 0; done < tries; done++)
    trial(state, withError(slide, HUMAN_SHAKE, random))?.counts.forEach((count, at) => {
      if (count > state.counts[at]) hits[at]++;
    });
  return hits.map((each) => each / tries);
}

/** Easy aim has one lane for each gate. From there, this goes to the same spot at the bar. */
function fromEasyLane({ compartment, slide }: Plan, board: Board): Plan {
  const { lane } = lineTo(board.gateCentres[compartment] - board.drift, board);
  const angle = slide.angle + (slide.lane - lane) / (board.barFront - START_X);
  return { compartment, slide: { ...slide, lane, angle } };
}

export function coachPlan(state: State, aid: Aid): CoachPlan {
  const { board, allowsRails } = ruleSetOf(state);
  // A slant or a rail takes a lane between the gates, which Easy aim has not, and a steadied angle, which Free hand has not.
  const planner = { shake: HUMAN_SHAKE, tries: 24, slants: aid === 'guided' };
  const direct = plan(state, planner, 1);
  if (aid === 'easy') return fromEasyLane(direct, board);
  if (aid === 'free' || !allowsRails) return direct;
  // With the same errors, and the same straight slides at the middle gates.
  const other = plan(state, { ...planner, slants: false, rails: true }, 1);
  const rail = (['left', undefined, undefined, 'right'] as const)[other.compartment];
  // Between the 2 and the 1, a better chance does not make up for the one that is needed less.
  const isFuller = state.counts[other.compartment] > state.counts[direct.compartment];
  if (isFuller && direct.compartment % 3 === 0) return direct;
  const chanceOf = ({ compartment, slide }: Plan): number =>
    chances(state, slide, DUEL_TRIES, 3)[compartment];
  return rail && chanceOf(other) > RAIL_MARGIN * chanceOf(direct) ? { ...other, rail } : direct;
}

/** @throws RangeError if no disc can be slid. */
export function advise(state: State, aid: Aid): Advice {
  const planned = coachPlan(state, aid);
  const slid = slideOn(state, planned.slide);
  if (!slid.ok) throw new RangeError(slid.reason);
  // Fresh errors: on the ones that chose it, the winner looks better than it is.
  const all = chances(state, planned.slide, CHANCE_TRIES, 2);
  // A slide at one gate may be best for the disc that it knocks into another.
  const chance = Math.max(...all);
  const compartment = all[planned.compartment] < chance ? all.indexOf(chance) : planned.compartment;
  return { ...planned, compartment, chance, track: slid.track };
}
