// The physics' working memory. Every slide lays it afresh, so nothing carries over between calls,
// and the loop allocates nothing.
import { CLASSIC_BOARD, DIAMETER, liesOnLast, type Board, type Disc } from '../board.ts';
import { findPiles, placeInColumn, type Pile } from './piles.ts';

/** Seconds. */
export const FRAME = 1 / 60;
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

/** A stack is one body: its bottom disc, which has the mass of them all. In discs. */
export const mass = new Float64Array(MOST_DISCS);
/** The disc that each one goes with: itself, or the bottom of its stack. */
export const carrier = new Int32Array(MOST_DISCS);

// Each loose disc is in one of these two lists. A disc in a pile, or on another, is in neither.
export const movers = new Int32Array(MOST_DISCS);
export const resting = new Int32Array(MOST_DISCS);

export const world = {
  board: CLASSIC_BOARD,
  /** The frames until the lean next turns the movers. From 0 down, it never does. */
  untilLean: 0,
  /** cm/s that a frame's friction takes. */
  braking: 0,
  discCount: 0,
  moverCount: 0,
  restingCount: 0,
  piles: [] as Pile[],
  /** A disc short of this `x` touches no pile. */
  pileReach: Infinity,
  /** A bit for each disc that has met a side rail before the bar. */
  railed: 0,
};

/** Puts discs on the board, all at rest. */
export function lay(discs: readonly Disc[], board: Board = CLASSIC_BOARD): void {
  world.board = board;
  world.untilLean = board.lean === 0 ? 0 : 1;
  world.braking = board.friction * FRAME;
  const { hasStacks } = board;
  world.piles = hasStacks ? [] : findPiles(discs);
  let piled = 0;
  world.pileReach = Infinity;
  for (const { members, front } of world.piles) {
    for (const member of members) piled |= 1 << member;
    world.pileReach = Math.min(world.pileReach, front - DIAMETER);
  }
  world.discCount = discs.length;
  world.railed = 0;
  world.moverCount = 0;
  world.restingCount = 0;
  for (let disc = 0; disc < discs.length; disc++) {
    x[disc] = discs[disc].x;
    y[disc] = discs[disc].y;
    dirX[disc] = dirY[disc] = speed[disc] = 0;
    mass[disc] = 1;
    carrier[disc] = hasStacks && liesOnLast(discs, disc) ? carrier[disc - 1] : disc;
    if (carrier[disc] !== disc) mass[carrier[disc]]++;
    else if ((piled & (1 << disc)) === 0) resting[world.restingCount++] = disc;
  }
}

/** Adds a moving disc. The direction must be a unit vector. */
export function launch(from: Disc, forward: number, right: number, atSpeed: number): void {
  const disc = world.discCount++;
  x[disc] = from.x;
  y[disc] = from.y;
  dirX[disc] = forward;
  dirY[disc] = right;
  speed[disc] = atSpeed;
  mass[disc] = 1;
  carrier[disc] = disc;
  open[disc] = UNKNOWN;
  movers[world.moverCount++] = disc;
}

/** Makes a mover of a resting disc. Says false if it was one already. */
export function wake(disc: number): boolean {
  for (let slot = 0; slot < world.restingCount; slot++) {
    if (resting[slot] !== disc) continue;
    resting[slot] = resting[--world.restingCount];
    for (let mover = 0; mover < world.moverCount; mover++) {
      if (obstacle[movers[mover]] === disc) open[movers[mover]] = UNKNOWN;
    }
    movers[world.moverCount++] = disc;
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
  // At its full length from the start, so that it is never copied to grow.
  const discs = Array<Disc>(world.discCount);
  for (let disc = 0; disc < world.discCount; disc++) {
    const body = carrier[disc];
    discs[disc] = { x: x[body], y: y[body] };
  }
  return discs;
}
