// The fences, as bitboards. The 81 squares are three words of 27 bits, three ranks to a word.
import { ALONG, FENCES, fenceOf } from './notation.ts';

export const RANK = 0x1ff;
export const WORD = 0x7ffffff;
/** Where the second set of three words begins in `open`. */
export const RIGHT = 3;

const ALL_BUT_FILE_I = 0xff | (0xff << 9) | (0xff << 18);

export interface Grid {
  /** The squares that have an open edge to the rank above, and then to the file on the right. */
  open: Int32Array;
  /** For each fence, how many placed ones it would overlap or cross. */
  clashes: Int8Array;
}

/** Places a fence with 1, or takes it away again with -1. */
export function setFence({ open, clashes }: Grid, fence: number, by: 1 | -1): void {
  const file = fence & 7;
  const rank = (fence >> 3) & 7;
  const first = rank * 9 + file;
  const along = fence >= ALONG;
  const second = first + (along ? 9 : 1);
  const words = along ? RIGHT : 0;
  open[words + ((first / 27) | 0)] ^= 1 << (first % 27);
  open[words + ((second / 27) | 0)] ^= 1 << (second % 27);

  const inLine = along ? 8 : 1;
  const place = along ? rank : file;
  clashes[fence] += by;
  clashes[fence ^ ALONG] += by;
  if (place > 0) clashes[fence - inLine] += by;
  if (place < 7) clashes[fence + inLine] += by;
}

export function clearGrid({ open, clashes }: Grid): void {
  open[0] = open[1] = WORD;
  open[2] = WORD >> 9;
  open[RIGHT] = open[RIGHT + 1] = open[RIGHT + 2] = ALL_BUT_FILE_I;
  clashes.fill(0);
}

export function gridOf(fences: readonly string[]): Grid {
  const grid = { open: new Int32Array(2 * RIGHT), clashes: new Int8Array(FENCES) };
  clearGrid(grid);
  for (const fence of fences) setFence(grid, fenceOf(fence), 1);
  return grid;
}

/** Whether a pawn can move by 9, -9, 1 or -1 without meeting a fence or the edge. */
export function isOpen({ open }: Grid, from: number, by: number): boolean {
  const lower = by < 0 ? from + by : from;
  const words = by === 1 || by === -1 ? RIGHT : 0;
  return lower >= 0 && ((open[words + ((lower / 27) | 0)] >> (lower % 27)) & 1) === 1;
}
