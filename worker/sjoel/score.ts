import { VALUES } from './board.ts';

export const SET_POINTS = 20;

/** How a score adds up. */
export interface Sum {
  sets: number;
  setPoints: number;
  /** The discs left over in each compartment once the sets are taken out. */
  spare: number[];
  sparePoints: number[];
  total: number;
}

/** The score of counts that are known to be sound. */
export function pointsFor(counts: readonly number[]): number {
  const sets = Math.min(counts[0], counts[1], counts[2], counts[3]);
  let points = sets * SET_POINTS;
  for (let compartment = 0; compartment < 4; compartment++) {
    points += (counts[compartment] - sets) * VALUES[compartment];
  }
  return points;
}

/** The most that this many discs can score: all the sets they make, and the rest in the 4. */
export const bestWith = (discs: number): number =>
  Math.floor(discs / 4) * SET_POINTS + (discs % 4) * 4;

export function addUp(counts: readonly number[]): Sum {
  const sets = Math.min(...counts);
  const spare = counts.map((count) => count - sets);
  const sparePoints = spare.map((count, compartment) => count * VALUES[compartment]);
  return { sets, setPoints: sets * SET_POINTS, spare, sparePoints, total: pointsFor(counts) };
}

/**
 * The score for four counts, from the player's left: the 2, the 3, the 4 and the 1.
 * @throws RangeError unless there are four, each a whole number from 0 up.
 */
export function score(counts: readonly number[]): number {
  if (!Array.isArray(counts)) throw new RangeError('The counts must be an array of four numbers.');
  if (counts.length !== 4) {
    throw new RangeError(`There must be four counts, one a compartment, not ${counts.length}.`);
  }
  for (const [compartment, count] of counts.entries()) {
    if (Number.isSafeInteger(count) && count >= 0) continue;
    const given = typeof count === 'number' ? count : `of type ${typeof count}`;
    throw new RangeError(
      `The count in the ${VALUES[compartment]} must be a whole number from 0 up, but is ${given}.`,
    );
  }
  return pointsFor(counts);
}
