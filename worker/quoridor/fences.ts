import { gridOf, setFence, type Grid } from './grid.ts';
import { ALL_FENCES, fenceOf, isFence, readsAsFence, squareOf, tidied } from './notation.ts';
import { distance, NO_WAY } from './paths.ts';
import type { FenceVerdict, Player, State } from './types.ts';

const PLAYERS: Player[] = [0, 1];

/** Both pawns' shortest ways with a fence that fits. The grid is left as it was. */
function waysPast(grid: Grid, fence: number, squares: number[]): [number, number] {
  setFence(grid, fence, 1);
  const first = distance(grid, squares[0], 0);
  const second = distance(grid, squares[1], 1);
  setFence(grid, fence, -1);
  return [first, second];
}

/** The fences that `judgeFence` allows, without the cost of wording a verdict on each. */
export function allowedFences({ turn, fencesLeft, winner, pawns, fences }: State): string[] {
  if (winner !== null || fencesLeft[turn] === 0) return [];
  const grid = gridOf(fences);
  const squares = pawns.map(squareOf);
  return ALL_FENCES.filter(
    (_, fence) => grid.clashes[fence] === 0 && !waysPast(grid, fence, squares).includes(NO_WAY),
  );
}

/** Tries a fence on the state's grid, and leaves that as it was. The first rule that applies wins. */
export function judgeFence(state: State, grid: Grid, name: string): FenceVerdict {
  const { turn, fencesLeft, winner, pawns } = state;
  if (winner !== null) return { ok: false, rule: 1, reason: 'The game is over.' };
  if (fencesLeft[turn] === 0)
    return { ok: false, rule: 1, reason: 'You have no fences left, so you must step.' };
  if (!isFence(name)) {
    const reason = readsAsFence(name)
      ? `The fence ${name} would be off the board.`
      : 'A fence is written as a square and h or v, such as e3h.';
    return { ok: false, rule: 4, reason };
  }
  const fence = fenceOf(name);
  if (grid.clashes[fence] > 0) {
    const crosses = state.fences.includes(name.slice(0, 2) + (name[2] === 'h' ? 'v' : 'h'));
    return {
      ok: false,
      rule: 4,
      reason: `The fence ${name} would ${crosses ? 'cross' : 'overlap'} another.`,
    };
  }
  const ways = waysPast(grid, fence, pawns.map(squareOf));
  const shutIn = PLAYERS.filter((player) => ways[player] === NO_WAY);
  if (shutIn.length === 0) return { ok: true, pathDifference: ways[1 - turn] - ways[turn] };
  const where = shutIn.map((player) => pawns[player]).join(' and the one on ');
  return {
    ok: false,
    rule: 5,
    shutIn,
    reason: `The fence ${name} would shut in the pawn on ${where}.`,
  };
}

/** Whether the mover may place a fence, and if so the opponent's shortest way minus the mover's. */
export const validFence = (state: State, fence: string): FenceVerdict =>
  judgeFence(state, gridOf(state.fences), tidied(fence));
