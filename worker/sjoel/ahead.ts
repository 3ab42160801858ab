// Finds the first thing in a moving disc's way. A disc is only ever moved as far as that, so it
// can neither enter wood nor overlap another disc, and nothing has to be pushed apart afterwards.
import { BAR_FRONT, BAR_PIECES, DIAMETER, DIVIDERS, LENGTH, RADIUS, WIDTH } from './board.ts';
import { dirX, dirY, movers, open, resting, table, x, y } from './table.ts';

// What a disc can meet. A value from 0 up is the index of another disc.
export const NOTHING = -1;
export const RAIL = -2;
export const BACK_WALL = -3;
export const BAR = -4;
export const FULL_PILE = -5;

/** cm. A disc stops this far short, so that rounding never leaves it inside what it met. */
export const SKIN = 1e-9;

/** The nearest find so far. For wood, the normal points from the wood to the disc. */
export const ahead = { what: NOTHING, distance: 0.5, normalX: 0.5, normalY: 0.5 };

/** Each block without its rounding, and how near to that core a disc's centre can come. */
const CORES = [...BAR_PIECES, ...DIVIDERS].map(({ near, far, left, right, cornerRadius }) => ({
  near: near + cornerRadius,
  far: far - cornerRadius,
  left: left + cornerRadius,
  right: right - cornerRadius,
  reach: RADIUS + cornerRadius,
  what: near === BAR_FRONT ? BAR : RAIL,
}));

function find(what: number, distance: number, normalX: number, normalY: number): void {
  if (distance >= ahead.distance) return;
  ahead.what = what;
  ahead.distance = distance;
  ahead.normalX = normalX;
  ahead.normalY = normalY;
}

/** How far a disc goes before its centre is within `reach` of a point; Infinity if it never is. */
function distanceTo(disc: number, pointX: number, pointY: number, reach: number): number {
  const toX = pointX - x[disc];
  const toY = pointY - y[disc];
  const across = toX * dirY[disc] - toY * dirX[disc];
  const halfChordSquared = reach * reach - across * across;
  if (halfChordSquared <= 0) return Infinity;
  const along = toX * dirX[disc] + toY * dirY[disc];
  return along > 0 ? along - Math.sqrt(halfChordSquared) : Infinity;
}

function lookAtWalls(disc: number): void {
  const forward = dirX[disc];
  const right = dirY[disc];
  if (forward > 0) find(BACK_WALL, (LENGTH - RADIUS - x[disc]) / forward, -1, 0);
  else if (forward < 0) find(RAIL, (RADIUS - x[disc]) / forward, 1, 0);
  if (right > 0) find(RAIL, (WIDTH - RADIUS - y[disc]) / right, 0, -1);
  else if (right < 0) find(RAIL, (RADIUS - y[disc]) / right, 0, 1);
}

function lookAtCore(disc: number, core: (typeof CORES)[number]): void {
  const { near, far, left, right, reach, what } = core;
  const fromX = x[disc];
  const fromY = y[disc];
  const alongX = dirX[disc];
  const alongY = dirY[disc];

  // Where the path enters the box around the block's reach.
  let entry = 0;
  if (alongX > 0) entry = Math.max(entry, (near - reach - fromX) / alongX);
  else if (alongX < 0) entry = Math.max(entry, (far + reach - fromX) / alongX);
  if (alongY > 0) entry = Math.max(entry, (left - reach - fromY) / alongY);
  else if (alongY < 0) entry = Math.max(entry, (right + reach - fromY) / alongY);
  const atX = fromX + alongX * entry;
  const atY = fromY + alongY * entry;
  const coreX = Math.min(Math.max(atX, near), far);
  const coreY = Math.min(Math.max(atY, left), right);
  const offX = atX - coreX;
  const offY = atY - coreY;
  if (Math.abs(offX) > reach + SKIN || Math.abs(offY) > reach + SKIN) return;

  if (offX === 0 || offY === 0) {
    if (offX * alongX + offY * alongY < 0) find(what, entry, Math.sign(offX), Math.sign(offY));
    return;
  }
  // It entered beside a corner, so it meets that corner's rounding or nothing.
  const distance = distanceTo(disc, coreX, coreY, reach);
  if (distance >= ahead.distance) return;
  const normalX = (fromX + alongX * distance - coreX) / reach;
  const normalY = (fromY + alongY * distance - coreY) / reach;
  find(what, distance, normalX, normalY);
}

function lookAtBlocks(disc: number): void {
  const endX = x[disc] + dirX[disc] * ahead.distance;
  if (Math.max(x[disc], endX) < BAR_FRONT - RADIUS - SKIN) return;
  const endY = y[disc] + dirY[disc] * ahead.distance;
  const leftmost = Math.min(y[disc], endY);
  const rightmost = Math.max(y[disc], endY);
  for (let index = 0; index < CORES.length; index++) {
    const core = CORES[index];
    if (rightmost < core.left - core.reach || leftmost > core.right + core.reach) continue;
    lookAtCore(disc, core);
  }
}

function lookAtDiscs(disc: number, others: Int32Array, count: number): void {
  for (let slot = 0; slot < count; slot++) {
    const other = others[slot];
    const distance = distanceTo(disc, x[other], y[other], DIAMETER);
    if (distance >= ahead.distance) continue;
    ahead.what = other;
    ahead.distance = distance;
  }
}

/** Looks along the disc's line at all that lies still, and notes how far the way is open. */
export function lookAtStillThings(disc: number): void {
  ahead.what = NOTHING;
  ahead.distance = Infinity;
  lookAtWalls(disc);
  lookAtDiscs(disc, resting, table.restingCount);
  for (let index = 0; index < table.piles.length; index++) {
    const pile = table.piles[index];
    find(FULL_PILE, distanceTo(disc, pile.full, pile.y, DIAMETER), 0, 0);
  }
  lookAtBlocks(disc);
  open[disc] = ahead.distance - SKIN;
}

/** Looks for a mover that is nearer than the find so far. A disc never finds itself. */
export function lookAtMovers(disc: number): void {
  lookAtDiscs(disc, movers, table.moverCount);
}
