// With no fences left to place there are only 13,122 positions, so the game is solved outright.
import { gridOf, type Grid } from '../grid.ts';
import { readPosition, squareOf, SQUARES } from '../notation.ts';
import { isHome, stepsOf } from '../steps.ts';
import type { State } from '../types.ts';

const POSITIONS = 2 * SQUARES * SQUARES;

/** The pawn of the player to move, the other pawn, and who moves. */
const indexOf = (pawn: number, other: number, turn: number): number =>
  (turn * SQUARES + pawn) * SQUARES + other;

/** The positions that have stood twice, so that a step to one of them draws. */
function drawnPositions(seen: readonly string[]): Set<number> {
  const once = new Set<string>();
  const twice = seen.filter((position) => once.has(position) || !once.add(position));
  return new Set(
    twice.map(readPosition).map(({ pawns, turn }) => indexOf(pawns[turn], pawns[1 - turn], turn)),
  );
}

/** For each position, the plies to the end with best play: odd if the mover wins, -1 if nobody does. */
function solve(grid: Grid, drawn: Set<number>): Int16Array {
  const plies = new Int16Array(POSITIONS).fill(-1);
  const unrefuted = new Int8Array(POSITIONS);
  const ledFrom = Array.from({ length: POSITIONS }, (): number[] => []);
  const settled: number[] = [];
  for (let position = 0; position < POSITIONS; position++) {
    const other = position % SQUARES;
    const pawn = Math.floor(position / SQUARES) % SQUARES;
    const turn = Math.floor(position / SQUARES / SQUARES);
    if (pawn === other || isHome(pawn, turn) || drawn.has(position)) continue;
    if (isHome(other, 1 - turn)) {
      plies[position] = 0;
      settled.push(position);
      continue;
    }
    const steps = stepsOf(grid, pawn, other);
    unrefuted[position] = steps.length;
    for (const step of steps) ledFrom[indexOf(other, step, 1 - turn)].push(position);
  }
  for (const position of settled) {
    const lost = plies[position] % 2 === 0;
    for (const before of ledFrom[position]) {
      if (plies[before] >= 0 || (!lost && --unrefuted[before] > 0)) continue;
      plies[before] = plies[position] + 1;
      settled.push(before);
    }
  }
  return plies;
}

/** For any position among these fences: the quickest win, or else a draw, which is worth 0, or else the slowest loss. */
export function solvedRace({
  fences,
  seen,
}: State): (state: State) => { step: number; worth: number } {
  const grid = gridOf(fences);
  const plies = solve(grid, drawnPositions(seen));
  return ({ pawns, turn }) => {
    const [pawn, other] = [squareOf(pawns[turn]), squareOf(pawns[1 - turn])];
    const steps = stepsOf(grid, pawn, other).map((step) => {
      const left = plies[indexOf(other, step, 1 - turn)];
      return { step, worth: left < 0 ? 0 : left % 2 === 0 ? POSITIONS - left : left - POSITIONS };
    });
    return steps.reduce((best, each) => (each.worth > best.worth ? each : best));
  };
}
