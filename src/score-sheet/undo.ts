// The changes that can be undone, and those that were.
import type { Writes } from '../../worker/score-sheet/event/binder.ts';

export type Direction = 'undo' | 'redo';
export type Step = Record<Direction, Writes> & { label: string };

/** A step holds its events whole, so the number that is kept goes by their size. */
const MOST_CHARACTERS = 50_000_000;

const sizeOf = ({ undo }: Step): number =>
  undo.reduce((sum, [, kept]) => sum + ((kept as { games?: string })?.games?.length ?? 0), 10_000);

export class Steps {
  readonly #piles: Record<Direction, Step[]> = { undo: [], redo: [] };

  add(step: Step): void {
    const { undo } = this.#piles;
    undo.push(step);
    this.#piles.redo = [];
    let size = undo.reduce((sum, each) => sum + sizeOf(each), 0);
    while (undo.length > 1 && size > MOST_CHARACTERS) size -= sizeOf(undo.splice(0, 1)[0]);
  }

  /** With a key, the last that touched that event. */
  last(direction: Direction, key?: string): Step | undefined {
    return this.#piles[direction].findLast(
      ({ undo }) => !key || undo.some(([each]) => each === key),
    );
  }

  /** One that was carried out can go the other way. */
  take(direction: Direction, step: Step, isDone: boolean): void {
    this.#piles[direction] = this.#piles[direction].filter((each) => each !== step);
    if (isDone) this.#piles[direction === 'undo' ? 'redo' : 'undo'].push(step);
  }
}
