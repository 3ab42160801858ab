// Tables that stand side by side.
import { plain } from './cells.ts';
import type { Grid } from './grid.ts';
import { headingsIn, kindOf } from './header.ts';

const ROWS_TO_SEARCH = 200;
const MOST_STRIPS = 20;

const namesIn = (cells: string[]): number[] =>
  cells.flatMap((cell, at) => (kindOf(cell) === 'player' ? at : []));

/** A grid for each, with the rest blank. An empty column parts them, or their headings begin again. */
export function stripsOf(grid: Grid): Grid[] {
  const header = grid.rows
    .slice(0, ROWS_TO_SEARCH)
    .find((cells) => headingsIn(cells) > 0 && namesIn(cells).length > 1)
    ?.map((cell) => plain(cell));
  const names = namesIn(header ?? []);
  if (!header || names.length > MOST_STRIPS) return [grid];
  const first = header.findIndex(Boolean);
  const headings = header.slice(first, first + names[1] - names[0]);
  const cuts = names.slice(1).map((name, nth) => {
    for (let at = name - 1; at > names[nth]; at--)
      if (grid.rows.every((cells) => plain(cells[at]) === '')) return at;
    const start = first + name - names[0];
    return headings.length > 1 && headings.every((text, at) => header[start + at] === text)
      ? start
      : -1;
  });
  if (cuts.includes(-1)) return [grid];
  return [0, ...cuts].map((from, nth) => ({
    ...grid,
    rows: grid.rows.map((cells) => cells.slice(0, cuts[nth]).fill('', 0, from)),
  }));
}
