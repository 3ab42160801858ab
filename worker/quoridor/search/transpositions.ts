// The transposition table. A position is named by a hash of its fences and its exact stance.

// What a remembered worth is.
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const MOST_ENTRIES = 1 << 18;
const WORDS = 3;

/** An entry is the hash, the stance, and the worth, move, depth and bound packed together. */
const entryWords = new Int32Array(WORDS * MOST_ENTRIES);
let mask = 0;

/** Empties as much as a search of so many nodes can use. */
export function forget(nodes: number): void {
  const entries = Math.min(1 << (31 - Math.clz32(nodes)), MOST_ENTRIES);
  entryWords.fill(0, 0, WORDS * entries);
  mask = entries - 1;
}

const slotOf = (hash: number, stance: number): number =>
  WORDS * ((hash ^ (Math.imul(stance, 0x9e3779b1) >>> 14)) & mask);

/** The packed entry, or 0. */
export function recall(hash: number, stance: number): number {
  const slot = slotOf(hash, stance);
  return entryWords[slot] === hash && entryWords[slot + 1] === stance ? entryWords[slot + 2] : 0;
}

export function remember(hash: number, stance: number, entry: number): void {
  const slot = slotOf(hash, stance);
  entryWords[slot] = hash;
  entryWords[slot + 1] = stance;
  entryWords[slot + 2] = entry;
}

export const packed = (worth: number, move: number, depth: number, bound: number): number =>
  (worth << 16) | (move << 8) | (depth << 2) | bound;
export const worthIn = (entry: number): number => entry >> 16;
export const moveIn = (entry: number): number => (entry >> 8) & 0xff;
export const depthIn = (entry: number): number => (entry >> 2) & 0x3f;
