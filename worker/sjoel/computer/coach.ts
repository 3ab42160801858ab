import { seeded } from '../../random.ts';
import type { Aid } from '../conditions.ts';
import { withError } from './hand-error.ts';
import type { Plan } from './candidates.ts';
import { plan } from './plan.ts';
import { trial } from '../rules.ts';
import type { State } from '../state.ts';

/** About the hand of a good village player. */
export const HUMAN_SHAKE = 2;
const CHANCE_TRIES = 800;

export interface Advice extends Plan {
  /** The share of tries with a human's hand that put a disc in that compartment. */
  chance: number;
}

export function coachPlan(state: State, aid: Aid): Plan {
  // A slant takes a lane between the gates, which Easy aim has not, and a line, which Free hand has not.
  const slants = aid === 'guided';
  return plan(state, { shake: HUMAN_SHAKE, tries: 24, slants }, 1);
}

export function advise(state: State, aid: Aid): Advice {
  const { compartment, slide } = coachPlan(state, aid);
  // Fresh errors: on the ones that chose it, the winner looks better than it is.
  const random = seeded(2);
  let hits = 0;
  for (let done = 0; done < CHANCE_TRIES; done++) {
    const after = trial(state, withError(slide, HUMAN_SHAKE, random));
    if (after && after.counts[compartment] > state.counts[compartment]) hits++;
  }
  return { compartment, slide, chance: hits / CHANCE_TRIES };
}
