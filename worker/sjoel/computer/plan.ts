// Picks a slide by trying each candidate a number of times with a shaky hand.
import { seeded } from '../../random.ts';
import { VALUES } from '../board.ts';
import { dueIn } from '../fouls.ts';
import { ruleSetOf } from '../match-boards.ts';
import { candidates, type Plan, type Repertoire } from './candidates.ts';
import { withError } from './hand-error.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { trial } from '../rules.ts';
import type { State } from '../state.ts';

export interface Planner extends Repertoire {
  shake: number;
  /** How often each candidate is tried. */
  tries: number;
  /** Whether it goes for the highest numbers, and takes sets only as they come. */
  greedy?: boolean;
}

const THE_FOUR = VALUES.indexOf(4);
/** What it is worth that Ten-Pack's 60 can still be made. */
const ON_COURSE = 10;

/**
 * What counts are worth on the way to the best game: as many sets as the discs allow, and the rest
 * in the 4. Only filling the emptiest compartment would end in 8, 8, 7, 7.
 */
function promise(before: State, { counts, score, hand }: State): number {
  const { discs, rounds, order, bestCounts } = RULE_SETS[before.rules];
  const isLastDisc = before.hand === 1 && before.round >= rounds;
  if (isLastDisc || before.bonus > 0) return score;
  const inside = counts[0] + counts[1] + counts[2] + counts[3];
  // Only a disc that was due has stayed.
  if (order) return inside;
  const sets = Math.floor(discs / 4);
  const isOnCourse = inside + hand === discs && bestCounts?.every((most, at) => counts[at] <= most);
  let worth = isOnCourse ? ON_COURSE : 0;
  for (let compartment = 0; compartment < 4; compartment++) {
    const wanted = Math.min(counts[compartment], sets);
    const most = compartment === THE_FOUR ? sets + (discs % 4) : sets;
    // A disc too many is a loss while it could still come back and be of use elsewhere.
    const surplus = VALUES[compartment] / 2 - (before.round < rounds ? 5 : 0);
    worth += wanted * (6 + 1.5 * sets) - (1.5 * wanted * (wanted + 1)) / 2;
    worth += (Math.min(counts[compartment], most) - wanted) * 3.5;
    worth += Math.max(counts[compartment] - most, 0) * surplus;
  }
  return worth;
}

function tryOut(state: State, { slide }: Plan, planner: Planner, seed: number): number {
  const { shake, tries, greedy } = planner;
  // Every candidate meets the same errors, so that luck does not choose between them.
  const random = seeded(seed);
  let worth = 0;
  for (let done = 0; done < tries; done++) {
    const after = trial(state, withError(slide, shake, random));
    if (after) worth += greedy ? after.score : promise(state, after);
  }
  return worth;
}

export function plan(state: State, planner: Planner, seed: number): Plan {
  const ruleSet = ruleSetOf(state);
  // Gates that tie take turns to come first, or a player with no good slide would keep to the 2.
  const first = ruleSet.order ? dueIn(state.counts, ruleSet.order) : seed % 4;
  const all = candidates(ruleSet.board, planner, first);
  const worths = all.map((candidate) => tryOut(state, candidate, planner, seed));
  return all[worths.indexOf(Math.max(...worths))];
}
