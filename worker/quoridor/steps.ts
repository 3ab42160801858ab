import { isOpen, type Grid } from './grid.ts';

const DIRECTIONS = Int8Array.of(9, -9, 1, -1);

export const MOST_STEPS = 5;

/** Writes the squares that a pawn may step to into `steps` from `at`, and gives where they end. */
export function writeSteps(
  grid: Grid,
  pawn: number,
  other: number,
  steps: Int32Array,
  at: number,
): number {
  let end = at;
  for (let turn = 0; turn < 4; turn++) {
    const by = DIRECTIONS[turn];
    if (!isOpen(grid, pawn, by)) continue;
    if (pawn + by !== other) steps[end++] = pawn + by;
    else if (isOpen(grid, other, by)) steps[end++] = other + by;
    else {
      const aside = turn < 2 ? 1 : 9;
      if (isOpen(grid, other, aside)) steps[end++] = other + aside;
      if (isOpen(grid, other, -aside)) steps[end++] = other - aside;
    }
  }
  return end;
}

export function stepsOf(grid: Grid, pawn: number, other: number): number[] {
  const steps = new Int32Array(MOST_STEPS);
  return [...steps.subarray(0, writeSteps(grid, pawn, other, steps, 0))];
}

export function isHome(square: number, player: number, players = 2): boolean {
  if (players === 4 && player & 1) return square % 9 === (player === 1 ? 8 : 0);
  return player === 0 ? square >= 72 : square < 9;
}

/** As `stepsOf`, which the search needs quick, but among any number of pawns. A second pawn stops a jump as a fence does. */
export function stepsAmong(grid: Grid, pawn: number, pawns: readonly number[]): number[] {
  const steps: number[] = [];
  const add = (from: number, by: number): boolean => {
    const isFree = isOpen(grid, from, by) && !pawns.includes(from + by);
    if (isFree && !steps.includes(from + by)) steps.push(from + by);
    return isFree;
  };
  for (let turn = 0; turn < 4; turn++) {
    const by = DIRECTIONS[turn];
    if (!isOpen(grid, pawn, by) || add(pawn, by) || add(pawn + by, by)) continue;
    const aside = turn < 2 ? 1 : 9;
    add(pawn + by, aside);
    add(pawn + by, -aside);
  }
  return steps;
}
