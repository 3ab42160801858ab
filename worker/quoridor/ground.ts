// The fences as two or four players meet them. Those who cross from the sides have a grid of their
// own, mirrored in the diagonal, so that one flood serves every goal.
import { clearGrid, gridOf, setFence, type Grid } from './grid.ts';
import { ALONG, fenceOf, SQUARES } from './notation.ts';
import { distance, traceWay } from './paths.ts';

export const mirroredSquare = (square: number): number => 9 * (square % 9) + ((square / 9) | 0);
export const mirroredFence = (fence: number): number =>
  ((fence & 7) << 3) | ((fence >> 3) & 7) | (~fence & ALONG);

export class Ground {
  readonly grid: Grid = gridOf([]);
  /** Null for two players. */
  readonly mirrored: Grid | null;

  constructor(players: number, fences: readonly string[] = []) {
    this.mirrored = players === 4 ? gridOf([]) : null;
    for (const fence of fences) this.set(fenceOf(fence), 1);
  }

  clear(): void {
    clearGrid(this.grid);
    if (this.mirrored) clearGrid(this.mirrored);
  }

  /** Places a fence with 1, or takes it away again with -1. */
  set(fence: number, by: 1 | -1): void {
    setFence(this.grid, fence, by);
    if (this.mirrored) setFence(this.mirrored, mirroredFence(fence), by);
  }

  fits(fence: number): boolean {
    return this.grid.clashes[fence] === 0;
  }

  /** The steps from a square to that player's goal, or NO_WAY. */
  distance(square: number, player: number): number {
    if (!this.mirrored) return distance(this.grid, square, player);
    return player & 1
      ? distance(this.mirrored, mirroredSquare(square), player >> 1)
      : distance(this.grid, square, player >> 1);
  }

  /** One shortest way, from the square itself to the goal. */
  way(square: number, player: number): number[] {
    const squares = new Int8Array(SQUARES);
    const mirrored = player & 1 ? this.mirrored : null;
    const seen = (each: number): number => (mirrored ? mirroredSquare(each) : each);
    const goal = this.mirrored ? player >> 1 : player;
    const length = traceWay(mirrored ?? this.grid, seen(square), goal, squares);
    return Array.from(squares.subarray(0, length + 1), seen);
  }
}
