// All that the page shows of a position, so that it never has to ask about a single move.
import { judgeFence } from './fences.ts';
import { gridOf, isOpen, type Grid } from './grid.ts';
import { ALL_FENCES, squareName, squareOf, SQUARES } from './notation.ts';
import { traceWay } from './paths.ts';
import { legalSteps } from './rules.ts';
import type { Player, Scene, State, Ways } from './types.ts';

function wayOf(grid: Grid, pawn: string, player: Player): string[] {
  const way = new Int8Array(SQUARES);
  const length = traceWay(grid, squareOf(pawn), player, way);
  return Array.from(way.subarray(0, length + 1), squareName);
}

const isCut = (grid: Grid, way: string[]): boolean =>
  way
    .map(squareOf)
    .some((square, step, squares) => step > 0 && !isOpen(grid, square, squares[step - 1] - square));

export function scene(state: State): Scene {
  const { pawns } = state;
  const grid = gridOf(state.fences);
  const ways: Ways = [wayOf(grid, pawns[0], 0), wayOf(grid, pawns[1], 1)];
  const fences: Scene['fences'] = {};
  const waysWith: Scene['waysWith'] = {};
  for (const fence of ALL_FENCES) {
    fences[fence] = judgeFence(state, grid, fence);
    if (!fences[fence].ok) continue;
    const fenced = gridOf([...state.fences, fence]);
    // A way that the fence leaves alone stays as it is drawn, though another may be as short.
    const after = (player: Player): string[] =>
      isCut(fenced, ways[player]) ? wayOf(fenced, pawns[player], player) : ways[player];
    waysWith[fence] = [after(0), after(1)];
  }
  return { steps: legalSteps(state), fences, ways, waysWith };
}
