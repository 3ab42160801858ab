// How one long text differs from another, in little more than the part that changed.

export interface Splice {
  /** How many characters stay at the start, and at the end. */
  ends: [start: number, end: number];
  middle: string;
}

/** Characters. Strings compare far faster than a loop over their letters does. */
const BLOCK = 4096;

export function spliceOf(was: string, is: string): Splice {
  const shortest = Math.min(was.length, is.length);
  let [start, end] = [0, 0];
  const isSame = (from: number, to?: number): boolean => was.slice(from, to) === is.slice(from, to);
  while (start + BLOCK <= shortest && isSame(start, start + BLOCK)) start += BLOCK;
  while (start + end + BLOCK <= shortest && isSame(-end - BLOCK, -end || undefined)) end += BLOCK;
  return { ends: [start, end], middle: is.slice(start, is.length - end) };
}
