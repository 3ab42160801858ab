// A table in parts that can each be read from the back of a hall.
import type { ResultTable } from './table.tsx';

const MOST_LINES = 16;

/** Small print takes a line of its own. */
const linesPerRow = ({ rows }: ResultTable): number =>
  rows.some((row) => row.some(({ note }) => note)) ? 2 : 1;

export const linesIn = (table: ResultTable): number => table.rows.length * linesPerRow(table);

/** They are of about the same length. */
export function slidesOf(table: ResultTable): ResultTable[] {
  const count = Math.ceil(linesIn(table) / MOST_LINES);
  const start = (nth: number): number => Math.ceil((nth * table.rows.length) / count);
  return Array.from({ length: count }, (_, nth) => ({
    ...table,
    rows: table.rows.slice(start(nth), start(nth + 1)),
  }));
}
