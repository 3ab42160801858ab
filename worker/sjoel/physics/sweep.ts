// Finds the first thing in a moving disc's way. A disc is only ever moved as far as that, so it
// can neither enter wood nor overlap another disc, and nothing has to be pushed apart afterwards.
import { DIAMETER, LENGTH, RADIUS, WIDTH, type Block } from '../board.ts';
import {
  dirX,
  dirY,
  movers,
  normalX,
  normalY,
  obstacle,
  open,
  resting,
  world,
  x,
  y,
} from './world.ts';

// What a disc can meet. A value from 0 up is the index of another disc.
export const NOTHING = -1;
/** A divider, or a closed near end. */
export const WOOD = -2;
export const BACK_WALL = -3;
export const BAR = -4;
export const FULL_PILE = -5;
export const LEFT_RAIL = -6;
export const RIGHT_RAIL = -7;
/** Just behind an open near end, where a disc drops onto the table. */
export const TABLE = -8;

/** cm. A disc stops this far short, so that rounding never leaves it inside what it met. */
const SKIN = 1e-9;

/** What ends the leg that a disc is about to make, and how far off it is. */
export const ahead = { what: NOTHING, distance: Infinity };

/** A block without its rounding, and how near to that core a disc's centre can come. */
interface Core extends Omit<Block, 'cornerRadius'> {
  reach: number;
  what: number;
}

const coreOf = ({ near, far, left, right, cornerRadius }: Block, what: number): Core => ({
  near: near + cornerRadius,
  far: far - cornerRadius,
  left: left + cornerRadius,
  right: right - cornerRadius,
  reach: RADIUS + cornerRadius,
  what,
});

let cored: { barPieces: Block[]; cores: Core[] } | undefined;

function coresOfBoard(): Core[] {
  const { barPieces, dividers } = world.board;
  if (cored?.barPieces !== barPieces) {
    const bar = barPieces.map((piece) => coreOf(piece, BAR));
    cored = { barPieces, cores: [...bar, ...dividers.map((piece) => coreOf(piece, WOOD))] };
  }
  return cored.cores;
}

function find(disc: number, what: number, distance: number, awayX: number, awayY: number): void {
  if (distance - SKIN >= open[disc]) return;
  open[disc] = distance - SKIN;
  obstacle[disc] = what;
  normalX[disc] = awayX;
  normalY[disc] = awayY;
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
  if (forward > 0) find(disc, BACK_WALL, (LENGTH - RADIUS - x[disc]) / forward, -1, 0);
  else if (forward < 0 && world.board.startBar)
    find(disc, TABLE, (-RADIUS - x[disc]) / forward, 1, 0);
  else if (forward < 0) find(disc, WOOD, (RADIUS - x[disc]) / forward, 1, 0);
  if (right > 0) find(disc, RIGHT_RAIL, (WIDTH - RADIUS - y[disc]) / right, 0, -1);
  else if (right < 0) find(disc, LEFT_RAIL, (RADIUS - y[disc]) / right, 0, 1);
}

function lookAtCore(disc: number, core: Core): void {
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
    if (offX * alongX + offY * alongY < 0)
      find(disc, what, entry, Math.sign(offX), Math.sign(offY));
    return;
  }
  // It entered beside a corner, so it meets that corner's rounding or nothing.
  const distance = distanceTo(disc, coreX, coreY, reach);
  if (distance === Infinity) return;
  const awayX = (fromX + alongX * distance - coreX) / reach;
  const awayY = (fromY + alongY * distance - coreY) / reach;
  find(disc, what, distance, awayX, awayY);
}

function lookAtBlocks(disc: number): void {
  const endX = x[disc] + dirX[disc] * open[disc];
  if (Math.max(x[disc], endX) < world.board.barFront - RADIUS - SKIN) return;
  const endY = y[disc] + dirY[disc] * open[disc];
  const leftmost = Math.min(y[disc], endY);
  const rightmost = Math.max(y[disc], endY);
  const cores = coresOfBoard();
  for (let index = 0; index < cores.length; index++) {
    const core = cores[index];
    if (rightmost < core.left - core.reach || leftmost > core.right + core.reach) continue;
    lookAtCore(disc, core);
  }
}

function lookAtResting(disc: number): void {
  const fromX = x[disc];
  const fromY = y[disc];
  const alongX = dirX[disc];
  const alongY = dirY[disc];
  for (let slot = world.restingCount - 1; slot >= 0; slot--) {
    const other = resting[slot];
    const toX = x[other] - fromX;
    const toY = y[other] - fromY;
    // Nearly all are off the line or behind. One test for both spares a mispredicted branch.
    const across = Math.abs(toX * alongY - toY * alongX);
    if ((Number(across < DIAMETER) & Number(toX * alongX + toY * alongY > 0)) === 0) continue;
    find(disc, other, distanceTo(disc, x[other], y[other], DIAMETER), 0, 0);
  }
}

/** Finds the first still thing on a mover's line. That holds until the mover is turned. */
export function lookAtStillThings(disc: number): void {
  open[disc] = Infinity;
  lookAtWalls(disc);
  lookAtResting(disc);
  for (let index = 0; index < world.piles.length; index++) {
    const pile = world.piles[index];
    find(disc, FULL_PILE, distanceTo(disc, pile.full, pile.y, DIAMETER), 0, 0);
  }
  lookAtBlocks(disc);
}

/** A disc that has just stopped may lie in the way of those that have not. */
export function mindStopped(stopped: number): void {
  for (let slot = 0; slot < world.moverCount; slot++) {
    const disc = movers[slot];
    find(disc, stopped, distanceTo(disc, x[stopped], y[stopped], DIAMETER), 0, 0);
  }
}

/** Looks for a mover that is nearer than what lies ahead so far. */
export function lookAtMovers(disc: number): void {
  const fromX = x[disc];
  const fromY = y[disc];
  const reach = DIAMETER + ahead.distance + 2 * SKIN;
  for (let slot = 0; slot < world.moverCount; slot++) {
    const other = movers[slot];
    const toX = x[other] - fromX;
    const toY = y[other] - fromY;
    if ((Number(toX * toX + toY * toY < reach * reach) & Number(other !== disc)) === 0) continue;
    const distance = distanceTo(disc, x[other], y[other], DIAMETER) - SKIN;
    if (distance >= ahead.distance) continue;
    ahead.what = other;
    ahead.distance = distance;
  }
}
