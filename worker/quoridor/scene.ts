// All that the page shows of a position, so that it never has to ask about a single move.
import { groundOf, judgeFence } from './fences.ts';
import { isOpen, type Grid } from './grid.ts';
import { ALL_FENCES, squareName, squareOf } from './notation.ts';
import { legalSteps } from './rules.ts';
import type { Scene, State } from './types.ts';

const isCut = (grid: Grid, way: string[]): boolean =>
  way
    .map(squareOf)
    .some((square, step, squares) => step > 0 && !isOpen(grid, square, squares[step - 1] - square));

export function scene(state: State): Scene {
  const ground = groundOf(state);
  const wayOf = (player: number): string[] =>
    ground.way(squareOf(state.pawns[player]), player).map(squareName);
  const ways = state.pawns.map((_, player) => wayOf(player));
  const fences: Scene['fences'] = {};
  const waysWith: Scene['waysWith'] = {};
  for (const [fence, name] of ALL_FENCES.entries()) {
    fences[name] = judgeFence(state, ground, name);
    if (!fences[name].ok) continue;
    ground.set(fence, 1);
    // A way that the fence leaves alone stays as it is drawn, though another may be as short.
    waysWith[name] = ways.map((way, player) => (isCut(ground.grid, way) ? wayOf(player) : way));
    ground.set(fence, -1);
  }
  return { steps: legalSteps(state), fences, ways, waysWith };
}
