// Shortest ways, by flooding all squares at one distance at a time. Pawns block nothing.
import { isOpen, RANK, RIGHT, WORD, type Grid } from './grid.ts';
import { SQUARES } from './notation.ts';

export const NO_WAY = -1;

/** The squares that the last flood had reached after each step. */
const reached = new Int32Array(3 * (SQUARES + 1));

/** The steps from a square to a player's goal row, or NO_WAY. */
export function distance({ open }: Grid, from: number, player: number): number {
  const up0 = open[0];
  const up1 = open[1];
  const up2 = open[2];
  const right0 = open[RIGHT];
  const right1 = open[RIGHT + 1];
  const right2 = open[RIGHT + 2];
  const goal0 = player === 1 ? RANK : 0;
  const goal2 = player === 0 ? RANK << 18 : 0;
  let low = from < 27 ? 1 << from : 0;
  let mid = from >= 27 && from < 54 ? 1 << (from - 27) : 0;
  let top = from >= 54 ? 1 << (from - 54) : 0;
  for (let steps = 0; ; steps++) {
    reached[3 * steps] = low;
    reached[3 * steps + 1] = mid;
    reached[3 * steps + 2] = top;
    if ((low & goal0) | (top & goal2)) return steps;
    const newLow =
      (low |
        ((low & up0) << 9) |
        (((low >> 9) | (mid << 18)) & up0) |
        ((low & right0) << 1) |
        ((low >> 1) & right0)) &
      WORD;
    const newMid =
      (mid |
        ((mid & up1) << 9) |
        ((low & up0) >> 18) |
        (((mid >> 9) | (top << 18)) & up1) |
        ((mid & right1) << 1) |
        ((mid >> 1) & right1)) &
      WORD;
    const newTop =
      (top |
        ((top & up2) << 9) |
        ((mid & up1) >> 18) |
        ((top >> 9) & up2) |
        ((top & right2) << 1) |
        ((top >> 1) & right2)) &
      WORD;
    if (newLow === low && newMid === mid && newTop === top) return NO_WAY;
    low = newLow;
    mid = newMid;
    top = newTop;
  }
}

const wasReached = (steps: number, square: number): boolean =>
  ((reached[3 * steps + ((square / 27) | 0)] >> (square % 27)) & 1) === 1;

const DIRECTIONS = Int8Array.of(-9, 9, -1, 1);

/** Writes one shortest way into `way`, from the square itself to the goal, and gives its steps. */
export function traceWay(grid: Grid, from: number, player: number, way: Int8Array): number {
  const length = distance(grid, from, player);
  if (length === NO_WAY) return NO_WAY;
  const row = player === 0 ? (reached[3 * length + 2] >> 18) & RANK : reached[3 * length] & RANK;
  let square = (player === 0 ? 72 : 0) + 31 - Math.clz32(row);
  for (let steps = length; steps > 0; steps--) {
    way[steps] = square;
    let turn = 0;
    while (
      !isOpen(grid, square, DIRECTIONS[turn]) ||
      !wasReached(steps - 1, square + DIRECTIONS[turn])
    )
      turn++;
    square += DIRECTIONS[turn];
  }
  way[0] = from;
  return length;
}
