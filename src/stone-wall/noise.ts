import { seeded } from '../../worker/random.ts';

const SIDE = 128;
const LAST = SIDE - 1;
const random = seeded(0x5707e);
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, () => random() * 2 - 1);

/** From -1 to 1, with about one bump to each whole step of `x` or `y`. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = (x - column) * (x - column) * (3 - 2 * (x - column));
  const down = (y - row) * (y - row) * (3 - 2 * (y - row));
  const left = column & LAST;
  const right = (column + 1) & LAST;
  const above = (row & LAST) * SIDE;
  const below = ((row + 1) & LAST) * SIDE;
  const upper = LATTICE[above + left] + (LATTICE[above + right] - LATTICE[above + left]) * across;
  const lower = LATTICE[below + left] + (LATTICE[below + right] - LATTICE[below + left]) * across;
  return upper + (lower - upper) * down;
}
