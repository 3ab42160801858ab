// The changes that this window can undo, and those that it has undone.
import { signal, type Signal } from '@preact/signals';
import type { Difference, Direction } from '../../worker/score-sheet/undo.ts';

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
  readonly #piles: Signal<Piles>;

  constructor(kept: Piles | null = null) {
    this.#piles = signal(kept ?? { undo: [], redo: [] });
  }

  /** As much as is kept over a reload. */
  get latest(): Piles {
    const { undo, redo } = this.#piles.value;
    return { undo: within(undo, MOST_OVER_A_RELOAD), redo: within(redo, MOST_OVER_A_RELOAD) };
  }

  /** With `keys`, the last that touched one of them. */
  last(direction: Direction, keys?: string[]): Step | undefined {
    return this.#piles.value[direction].findLast(
      ({ differences }) =>
        !keys || differences.some(({ parts }) => keys.some((key) => key in parts)),
    );
  }

  /** Makes it the next step in that direction. */
  put(step: Step, direction: Direction): void {
    this.drop(step);
    const piles = this.#piles.value;
    this.#piles.value = {
      ...piles,
      [direction]: [...within(piles[direction], MOST_CHARACTERS), step],
    };
  }

  add(step: Step): void {
    this.put(step, 'undo');
    this.#piles.value = { ...this.#piles.value, redo: [] };
  }

  drop(step: Step): void {
    const [undo, redo] = [this.#piles.value.undo, this.#piles.value.redo].map((steps) =>
      steps.filter((each) => each !== step),
    );
    this.#piles.value = { undo, redo };
  }
}
