// The transposition table, and the keys that name a position in it.
import { seeded } from '../random.ts';
import { FENCES, SQUARES } from './notation.ts';

const random = seeded(81);
const keys = (count: number): Int32Array =>
  Int32Array.from({ length: count }, () => random() * 0x100000000);

/** By player, and then by square. */
export const PAWN_KEYS = keys(2 * SQUARES);
export const FENCE_KEYS = keys(FENCES);
/** By the fences that player 0 has left. With the fences on the board, that fixes both hands. */
export const SPENT_KEYS = keys(11);
export const TURN_KEY = keys(1)[0];

// What a remembered worth is.
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const MOST_ENTRIES = 1 << 18;

/** Two words an entry: the key, and then the worth, move, depth and bound packed together. */
export const memory = new Int32Array(2 * MOST_ENTRIES);

/** Empties as much as a search of so many nodes can use, and gives the mask for its keys. */
export function forget(nodes: number): number {
  const entries = Math.min(1 << (32 - Math.clz32(nodes)), MOST_ENTRIES);
  memory.fill(0, 0, 2 * entries);
  return entries - 1;
}

export const packed = (worth: number, move: number, depth: number, bound: number): number =>
  (worth << 16) | (move << 8) | (depth << 2) | bound;
export const worthIn = (entry: number): number => entry >> 16;
export const moveIn = (entry: number): number => (entry >> 8) & 0xff;
export const depthIn = (entry: number): number => (entry >> 2) & 0x3f;
