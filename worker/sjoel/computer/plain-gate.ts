// Where a player goes who slides straight, and looks no further than the counts.
import { VALUES } from '../board.ts';
import { dueIn } from '../fouls.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { State } from '../state.ts';

const BEST_GAME = [7, 7, 9, 7];
const RICHEST = VALUES.indexOf(4);

/** The gate that is furthest from the wanted counts. Those that are level take turns. */
function emptiest({ counts, hand }: State, wanted: readonly number[]): number {
  const gates = [0, 1, 2, 3].map((turn) => (hand + turn) % 4);
  const filled = (gate: number): number => counts[gate] / wanted[gate];
  return gates.reduce((best, gate) => (filled(gate) < filled(best) ? gate : best));
}

export function plainGate(state: State): number {
  const { counts, hand } = state;
  const { order, bestCounts, discs, rounds } = RULE_SETS[state.rules];
  if (order) return dueIn(counts, order);
  const hasMissed = counts.reduce((sum, count) => sum + count) + hand < discs;
  if (bestCounts && !hasMissed) return emptiest(state, bestCounts);
  const forSet = counts.filter((count) => count === Math.min(...counts)).length;
  return rounds === 1 && hand < forSet ? RICHEST : emptiest(state, BEST_GAME);
}
