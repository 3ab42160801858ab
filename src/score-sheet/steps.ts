// The changes that this window can undo, and those that it has undone.
import type { Difference, Direction } from '../../worker/score-sheet/undo.ts';

export interface Step {
  label: string;
  differences: Difference[];
  /** What can be done with it. */
  next: Direction;
}

const MOST_CHARACTERS = 50_000_000;
/** A window's own storage holds 2.5 million in Safari, and JSON grows when it is put in JSON. */
export const MOST_OVER_A_RELOAD = 1_000_000;

/** The last steps that fit. */
export function within(steps: Step[], most = MOST_CHARACTERS): Step[] {
  let size = 0;
  const isTooMany = ({ differences }: Step): boolean =>
    (size += differences.reduce((sum, { sides }) => sum + sides.length, 100)) > most;
  return steps.slice(steps.findLastIndex(isTooMany) + 1);
}
