// Tables on pages that can each be read from the back of a hall.
import { within, type ResultTable } from './table.tsx';

const MOST_LINES = 16;
const MOST_DETAILS = 12;
/** With more, a table needs the whole width. */
const MOST_DETAILS_BESIDE = 2;
/** For its title and its headings, on a page that it shares. */
const LINES_ABOVE = 2;

/** One column of tables, or two. */
export type Slide = ResultTable[][];

/** Small print takes most of another line. */
const linesPerRow = ({ rows }: ResultTable): number =>
  rows.some((row) => row.some(({ note }) => note)) ? 1.6 : 1;

const linesOf = (table: ResultTable): number => table.rows.length * linesPerRow(table);

/** They are of about the same length. */
function partsOf(whole: ResultTable): ResultTable[] {
  const table = within(whole, MOST_DETAILS);
  const count = Math.ceil(linesOf(table) / MOST_LINES);
  const start = (nth: number): number => Math.ceil((nth * table.rows.length) / count);
  return Array.from({ length: count }, (_, nth) => ({
    ...table,
    rows: table.rows.slice(start(nth), start(nth + 1)),
  }));
}

const heightOf = (column: ResultTable[]): number =>
  column.reduce((sum, table) => sum + LINES_ABOVE + linesOf(table) + (table.note ? 0.6 : 0), 0);

export function linesIn(slide: Slide): number {
  const tables = slide.flat();
  return tables.length === 1 ? linesOf(tables[0]) : Math.max(...slide.map(heightOf));
}

/** In one column if they fit, and else in two of about the same height. */
function together(tables: ResultTable[]): Slide | undefined {
  const areNarrow = tables.every((table) => within(table, MOST_DETAILS_BESIDE) === table);
  const halved = (areNarrow ? tables.slice(1) : [])
    .map((_, at) => [tables.slice(0, at + 1), tables.slice(at + 1)])
    .toSorted((one, other) => linesIn(one) - linesIn(other));
  return [[tables], ...halved].find((slide) => linesIn(slide) <= MOST_LINES);
}

/** A long table takes several, and short ones share one. Their order stays. */
export function slidesOf(tables: ResultTable[]): Slide[] {
  const slides: Slide[] = [];
  let shared: ResultTable[] = [];
  for (const parts of tables.map(partsOf)) {
    const fuller = shared.length > 0 && parts.length === 1 && together([...shared, ...parts]);
    if (fuller) slides[slides.length - 1] = fuller;
    else slides.push(...parts.map((part) => [[part]]));
    shared = fuller ? fuller.flat() : parts.length === 1 ? parts : [];
  }
  return slides;
}
