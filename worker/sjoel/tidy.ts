import { BAR_BACK, GATE_CENTRES, type Disc } from './board.ts';
import { compartmentOf } from './line.ts';
import { placeInColumn, tidyFront } from './physics/piles.ts';

export const TO_HAND = -1;

export interface Tidied {
  /** The discs that stay on the board. */
  discs: Disc[];
  /** For each disc as it lay: its index in `discs`, or TO_HAND. */
  places: number[];
}

/** Lays each compartment's discs in a column from the back wall, in the order that they lay. */
export function tidy(lying: readonly Disc[], line = BAR_BACK): Tidied {
  const discs: Disc[] = [];
  const places = lying.map(() => TO_HAND);
  const backFirst = [...lying.keys()].toSorted((a, b) => lying[b].x - lying[a].x || a - b);
  for (let compartment = 0; compartment < 4; compartment++) {
    const column = backFirst.filter((index) => compartmentOf(lying[index], line) === compartment);
    const front = tidyFront(column.length);
    column.forEach((index, rank) => {
      places[index] = discs.length;
      discs.push({ x: placeInColumn(rank, column.length, front), y: GATE_CENTRES[compartment] });
    });
  }
  return { discs, places };
}
