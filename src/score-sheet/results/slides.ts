// A table in parts that can each be read from the back of a hall.
import { within, type ResultTable } from './table.tsx';

const MOST_LINES = 16;
const MOST_DETAILS = 12;

/** Small print takes most of another line. */
const linesPerRow = ({ rows }: ResultTable): number =>
  rows.some((row) => row.some(({ note }) => note)) ? 1.6 : 1;

export const linesIn = (table: ResultTable): number => table.rows.length * linesPerRow(table);

/** They are of about the same length. */
export function slidesOf(whole: ResultTable): ResultTable[] {
  const table = within(whole, MOST_DETAILS);
  const count = Math.ceil(linesIn(table) / MOST_LINES);
  const start = (nth: number): number => Math.ceil((nth * table.rows.length) / count);
  return Array.from({ length: count }, (_, nth) => ({
    ...table,
    rows: table.rows.slice(start(nth), start(nth + 1)),
  }));
}
