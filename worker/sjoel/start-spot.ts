import { DIAMETER, RADIUS, START_X, WIDTH, type Board, type Disc } from './board.ts';

/** cm. Discs that are put down by hand do not quite touch. */
const SPACING = DIAMETER + 0.2;
const SPOTS_IN_ROW = Math.floor(WIDTH / SPACING);

export function overlap(a: Disc, b: Disc, allowed = 0): boolean {
  const reach = DIAMETER - allowed;
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;
}

/** The free spot nearest the near end that is not in the new disc's lane ahead of it. */
function freeSpot(discs: readonly Disc[], start: Disc, from: Disc, board: Board): Disc {
  const lanes = Array.from({ length: SPOTS_IN_ROW }, (_, spot) => {
    return WIDTH / 2 + (spot - (SPOTS_IN_ROW - 1) / 2) * SPACING;
  }).toSorted((a, b) => Math.abs(a - from.y) - Math.abs(b - from.y) || a - b);
  // Behind a start bar it would be set aside.
  for (let x = (board.startBar?.far ?? 0) + RADIUS; x < board.barFront - RADIUS; x += SPACING) {
    for (const y of lanes) {
      if (x > START_X - DIAMETER && Math.abs(y - start.y) < DIAMETER) continue;
      if (!discs.some((disc) => disc !== from && overlap(disc, { x, y }))) return { x, y };
    }
  }
  // A disc covers four spots at most, and more than 130 lie outside the lane.
  throw new Error('The board has no free spot.');
}

/** Moves any disc that lies where the next one starts out of the way, as a player's hand would. */
export function clearStart(discs: readonly Disc[], lane: number, board: Board): readonly Disc[] {
  const start = { x: START_X, y: lane };
  let cleared = discs;
  for (let index = 0; index < discs.length; index++) {
    if (!overlap(discs[index], start)) continue;
    cleared = cleared.with(index, freeSpot(cleared, start, discs[index], board));
  }
  return cleared;
}
