// Lays a review's marks out. Each keeps its place across the board, and gives way only in depth.
import type { Mark } from '../../../worker/sjoel/habits/marks.ts';

/** A disc that fell short keeps this many marks' room from the bar. */
const SHORT_BY = 2;

/** How far from the bar each mark lies, in a strip of this `depth`. Marks overlap only if it is too shallow. */
export function swarm(marks: Mark[], size: number, depth: number): (Mark & { out: number })[] {
  const laid: (Mark & { out: number })[] = [];
  const isShort = ({ fate }: Mark): number => Number(fate === 'short');
  for (const mark of marks.toSorted((a, b) => isShort(a) - isShort(b))) {
    const near = laid.filter(({ y }) => Math.abs(y - mark.y) < size);
    let out = isShort(mark) * SHORT_BY * size;
    while (near.some((other) => Math.hypot(other.y - mark.y, other.out - out) < size))
      out += size / 4;
    laid.push({ ...mark, out });
  }
  const squeeze = Math.min((depth - size) / Math.max(...laid.map(({ out }) => out), size), 1);
  return laid.map((mark) => ({ ...mark, out: size / 2 + mark.out * squeeze }));
}
