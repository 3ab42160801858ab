// Classic's piles. A match board has upright stacks instead.
import { CLASSIC_BOARD, DIAMETER, LENGTH, RADIUS, type Disc } from '../board.ts';
import { compartmentOf } from '../line.ts';

/** Where the centre of a disc is when it touches the back wall. */
const BACK = LENGTH - RADIUS;
/** The most discs that lie flat. A longer column is shingled into the same length. */
const MOST_FLAT = 5;
/** cm a disc. A pile this tight is full: nine still let a tenth in, and ten let none. */
const TIGHTEST_PITCH = 2;
/** cm. Far above rounding error, and far below anything that a slide leaves by chance. */
const EVEN = 1e-6;

/** A column of discs that the physics sees as one body. */
export interface Pile {
  /** Indices of its discs, from the back wall forward. */
  members: number[];
  y: number;
  /** `x` of the foremost disc. */
  front: number;
  /** `x` of the foremost disc when the pile can give no more. */
  full: number;
}

/** `x` of the foremost disc in a freshly tidied column. */
export const tidyFront = (count: number): number =>
  BACK - DIAMETER * (Math.min(count, MOST_FLAT) - 1);

/** `x` of the disc at `rank`, counted from the back wall, in an evenly spaced column. */
export const placeInColumn = (rank: number, count: number, front: number): number =>
  rank === count - 1 ? front : BACK - ((BACK - front) * rank) / (count - 1);

function pileFrom(discs: readonly Disc[], hindmost: number): Pile | null {
  const { y } = discs[hindmost];
  const column: number[] = [];
  for (let index = 0; index < discs.length; index++) {
    if (discs[index].y === y && compartmentOf(discs[index]) >= 0) column.push(index);
  }
  if (column.length < 2) return null;
  column.sort((a, b) => discs[b].x - discs[a].x);

  const pitch = discs[column[0]].x - discs[column[1]].x;
  if (pitch > DIAMETER + EVEN || pitch < EVEN) return null;
  const uneven = column.findIndex((index, rank) => {
    return Math.abs(discs[index].x - (BACK - rank * pitch)) > EVEN;
  });
  const members = uneven < 0 ? column : column.slice(0, uneven);
  if (members.length < 2 || members[0] !== hindmost) return null;
  const front = discs[members[members.length - 1]].x;
  return { members, y, front, full: Math.max(front, BACK - TIGHTEST_PITCH * (members.length - 1)) };
}

/**
 * Reads the piles off the board: two or more discs on a gate's centre line that run from the
 * back wall, evenly spaced, with no gap. No state has to remember them, so none can disagree.
 */
export function findPiles(discs: readonly Disc[]): Pile[] {
  const piles: Pile[] = [];
  for (let index = 0; index < discs.length; index++) {
    const { x, y } = discs[index];
    if (x < BACK - EVEN || !CLASSIC_BOARD.gateCentres.includes(y)) continue;
    const pile = pileFrom(discs, index);
    if (pile) piles.push(pile);
  }
  return piles;
}
