// Which gates a board asks for, and what lies before them.
import { DIAMETER, RADIUS, START_X, VALUES, type Board, type Disc } from '../board.ts';
import { dueIn } from '../fouls.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { State } from '../state.ts';
import { sumOf } from './sample.ts';

export const GATES = [0, 1, 2, 3];
const THE_FOUR = VALUES.indexOf(4);

/** The gates that a player who counts would go for. There is always one. */
export function neededIn({ rules, counts, hand, bonus }: State): number[] {
  const { order, bestCounts, discs } = RULE_SETS[rules];
  if (order) return [dueIn(counts, order)];
  const isOnCourse =
    bestCounts?.every((most, gate) => counts[gate] <= most) && sumOf(counts) + hand === discs;
  if (isOnCourse) return GATES.filter((gate) => counts[gate] < (bestCounts?.[gate] ?? 0));
  const fewest = Math.min(...counts);
  if (bonus > 0 || fewest >= Math.floor(discs / 4)) return [THE_FOUR];
  return GATES.filter((gate) => counts[gate] === fewest);
}

/** Whether a disc there is one too many. The 4 may run ahead by the discs that make no set. */
export function isAstray(state: State, gate: number): boolean {
  const [{ counts }, { order, discs }] = [state, RULE_SETS[state.rules]];
  const lead = counts[gate] - Math.min(...counts);
  const isForSets = !order && (lead === 0 || (gate === THE_FOUR && lead < discs % 4));
  return !isForSets && !neededIn(state).includes(gate);
}

/** Before the bar, or stuck in a gate. */
export const isLoose = ({ x }: Disc, { barFront }: Board): boolean => x < barFront + RADIUS;

/** Whether a disc that goes from `lane` to `target` at the bar would meet another first. */
export const isInTheWay = ({ discs }: State, board: Board, lane: number, target: number): boolean =>
  discs.some((disc) => {
    const share = (disc.x - START_X) / (board.barFront - START_X);
    const off = Math.abs(disc.y - lane - share * (target - lane));
    return isLoose(disc, board) && share > 0 && off < DIAMETER;
  });
