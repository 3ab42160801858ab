// The changes that this window can undo, and those that it has undone.
import type { Difference } from '../../worker/score-sheet/event/binder.ts';

export type Direction = 'undo' | 'redo';
export type Piles = Record<Direction, Step[]>;

export interface Step {
  label: string;
  differences: Difference[];
}

const MOST_CHARACTERS = 50_000_000;
/** A window's own storage holds 2.5 million in Safari, and JSON grows when it is put in JSON. */
const MOST_OVER_A_RELOAD = 1_000_000;

/** The last steps that fit. */
function within(steps: Step[], most: number): Step[] {
  let size = 0;
  const isTooMany = ({ differences }: Step): boolean =>
    (size += differences.reduce((sum, { sides }) => sum + sides.length, 100)) > most;
  return steps.slice(steps.findLastIndex(isTooMany) + 1);
}

export class Steps {
  /** How many steps have been made, undone or redone here. */
  count = 0;
  #piles: Piles;

  constructor(kept: Piles | null = null) {
    this.#piles = kept ?? { undo: [], redo: [] };
  }

  /** As much as is kept over a reload. */
  get latest(): Piles {
    return {
      undo: within(this.#piles.undo, MOST_OVER_A_RELOAD),
      redo: within(this.#piles.redo, MOST_OVER_A_RELOAD),
    };
  }

  /** With a key, the last that touched that event. */
  last(direction: Direction, key?: string): Step | undefined {
    return this.#piles[direction].findLast(
      ({ differences }) => !key || differences.some((each) => each.key === key),
    );
  }

  /** Makes it the next step in that direction. */
  put(step: Step, direction: Direction): void {
    this.count++;
    this.drop(step);
    this.#piles[direction] = [...within(this.#piles[direction], MOST_CHARACTERS), step];
  }

  add(step: Step): void {
    this.put(step, 'undo');
    this.#piles.redo = [];
  }

  drop(step: Step): void {
    const [undo, redo] = [this.#piles.undo, this.#piles.redo].map((steps) =>
      steps.filter((each) => each !== step),
    );
    this.#piles = { undo, redo };
  }
}
