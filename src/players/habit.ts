// What a player's latest reviews have in common.
import { grouped } from '../../worker/grouped.ts';
import type { Cause, Study } from '../../worker/sjoel/habits/study.ts';

/** One game can be chance. */
export const FEWEST_GAMES = 3;

export interface Habit {
  cause: Cause;
  /** For each game, what it cost there. Null where that game's review did not find it. */
  costs: (number | null)[];
  /** The games that had it, and its mean cost in those. */
  found: number;
  points: number;
}

/** That which the reviews named most often, if a third of them did and more than one. */
export function habitOver(studies: Pick<Study, 'costs'>[]): Habit | null {
  const named = grouped(
    studies.flatMap(({ costs }) => costs.slice(0, 1)),
    ({ cause }) => cause,
  );
  const habits = [...named].flatMap(([cause, { length: times }]) => {
    if (times < Math.max(studies.length / 3, 2)) return [];
    const costs = studies.map(
      (study) => study.costs.find((cost) => cost.cause === cause)?.points ?? null,
    );
    const found = costs.filter((cost) => cost !== null);
    const points = Math.round(found.reduce((sum, cost) => sum + cost) / found.length);
    return { times, habit: { cause, costs, found: found.length, points } };
  });
  const [first] = habits.toSorted((a, b) => b.times - a.times || b.habit.points - a.habit.points);
  return first?.habit ?? null;
}
