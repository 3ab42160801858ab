// The physics' working memory. Every slide lays it afresh, so nothing carries over between calls,
// and the loop allocates nothing.
import { DIAMETER, type Disc } from '../board.ts';
import { findPiles, placeInColumn, type Pile } from './piles.ts';

export const MOST_DISCS = 32;

export const x = new Float64Array(MOST_DISCS);
export const y = new Float64Array(MOST_DISCS);
// A unit direction and a speed, rather than a velocity, make friction a subtraction.
export const dirX = new Float64Array(MOST_DISCS);
export const dirY = new Float64Array(MOST_DISCS);
export const speed = new Float64Array(MOST_DISCS);
/** How far a mover can go before it meets something that lies still, or UNKNOWN. */
export const open = new Float64Array(MOST_DISCS);
export const UNKNOWN = -Infinity;
/** What it then meets, and for wood the normal, which points from the wood to the disc. */
export const obstacle = new Int32Array(MOST_DISCS);
export const normalX = new Float64Array(MOST_DISCS);
export const normalY = new Float64Array(MOST_DISCS);
/** The seconds of this substep that a mover has yet to travel. */
export const timeLeft = new Float64Array(MOST_DISCS);

// Each loose disc is in one of these two lists. A disc in a pile is in neither.
export const movers = new Int32Array(MOST_DISCS);
export const resting = new Int32Array(MOST_DISCS);

export const table = {
  discCount: 0,
  moverCount: 0,
  restingCount: 0,
  piles: [] as Pile[],
  /** A disc short of this `x` touches no pile. */
  pileReach: Infinity,
};

/** Puts discs on the table, all at rest. */
export function lay(discs: readonly Disc[]): void {
  table.piles = findPiles(discs);
  let piled = 0;
  table.pileReach = Infinity;
  for (const { members, front } of table.piles) {
    for (const member of members) piled |= 1 << member;
    table.pileReach = Math.min(table.pileReach, front - DIAMETER);
  }
  table.discCount = discs.length;
  table.moverCount = 0;
  table.restingCount = 0;
  for (let disc = 0; disc < discs.length; disc++) {
    x[disc] = discs[disc].x;
    y[disc] = discs[disc].y;
    dirX[disc] = dirY[disc] = speed[disc] = 0;
    if ((piled & (1 << disc)) === 0) resting[table.restingCount++] = disc;
  }
}

/** Adds a moving disc. The direction must be a unit vector. */
export function launch(from: Disc, forward: number, right: number, atSpeed: number): void {
  const disc = table.discCount++;
  x[disc] = from.x;
  y[disc] = from.y;
  dirX[disc] = forward;
  dirY[disc] = right;
  speed[disc] = atSpeed;
  open[disc] = UNKNOWN;
  movers[table.moverCount++] = disc;
}

/** Makes a mover of a resting disc. Says false if it was one already. */
export function wake(disc: number): boolean {
  for (let slot = 0; slot < table.restingCount; slot++) {
    if (resting[slot] !== disc) continue;
    resting[slot] = resting[--table.restingCount];
    for (let mover = 0; mover < table.moverCount; mover++) {
      if (obstacle[movers[mover]] === disc) open[movers[mover]] = UNKNOWN;
    }
    movers[table.moverCount++] = disc;
    return true;
  }
  return false;
}

export function spreadPile({ members, front }: Pile): void {
  for (let rank = 1; rank < members.length; rank++) {
    x[members[rank]] = placeInColumn(rank, members.length, front);
  }
}

export function readDiscs(): Disc[] {
  const discs: Disc[] = [];
  for (let disc = 0; disc < table.discCount; disc++) discs.push({ x: x[disc], y: y[disc] });
  return discs;
}
