// One row of headings: where each column is, and what is wrong with it.
import { fault } from '../../contract.ts';
import { discsIn } from '../formats.ts';
import { plain, readWhole } from './cells.ts';
import { datesIn } from './dates.ts';
import { COUNTS, NAME_PARTS, NEEDED, readHeading, type Column } from './headings.ts';
import type { SheetFault } from './reasons.ts';
import { columnId, type Terms } from './terms.ts';

export interface Header {
  /** 0 for a table that has none. */
  row: number;
  cells: string[];
  columns: (Column | undefined)[];
  /** The places of the columns that each hold a game, in the order of the games. */
  gameColumns: number[];
  /** Of a season's sheet: the evening that each column is for, as it is written. */
  dates: (string | undefined)[];
  missing: Column[];
  dutch: boolean;
}

type Columns = Header['columns'];

const MOST_COLUMNS = 200;
/** A row with fewer than two of the needed headings is a title or a note. */
const MOST_MISSING = NEEDED.length - 2;
/** With two bonus discs. */
const MOST_DISCS = 32;
const ROWS_TO_JUDGE = 20;

const isCount = (column: Column | undefined): boolean => COUNTS.some((each) => each === column);
export const isGameColumn = (column?: Column): boolean =>
  column === 'game' || column === 'finalGame';
export const hasCounts = (columns: Columns): boolean =>
  COUNTS.every((each) => columns.includes(each));

const isNamed = (columns: Columns): boolean =>
  (['player', 'first', 'last'] as const).some((column) => columns.includes(column));

const lacking = (columns: Columns): Column[] =>
  NEEDED.filter((column) => (column === 'player' ? !isNamed(columns) : !columns.includes(column)));

function missingFrom(columns: Columns, { strict }: Terms): Column[] {
  if (strict) return lacking(columns);
  const hasTotals = columns.some((column) => column === 'score' || isGameColumn(column));
  if (hasTotals) return isNamed(columns) ? [] : ['player'];
  const missing = lacking(columns).filter((column) => column !== 'date');
  return columns.some(isCount) ? missing : [...missing.filter((each) => !isCount(each)), 'score'];
}

/** Headings 1, 2, 3 and so on are compartments only if there are four, over figures that can be counts. */
function numberedGames(cells: string[], below: string[][]): number[] {
  const run = cells.flatMap((cell, at) => (readWhole(plain(cell)) === null ? [] : at));
  if (run.length < 2 || run.some((at, place) => readWhole(plain(cells[at])) !== place + 1))
    return [];
  const sums = below
    .map((row) => discsIn(run.slice(0, 4).map((at) => readWhole(plain(row[at] ?? '')) ?? 0)))
    .filter((sum) => sum > 0);
  const tooMany = sums.filter((sum) => sum > MOST_DISCS).length;
  return 2 * tooMany > sums.length ? run : [];
}

/** One date among headings is a title's. Two or more head a column for each evening. */
function eveningsIn(cells: string[], { strict }: Terms): Header['dates'] {
  const dates = strict ? [] : cells.map((cell) => datesIn(plain(cell.slice(0, 80)))[0]);
  return dates.filter(Boolean).length > 1 ? dates : [];
}

/** By the numbers in their headings, if each has its own. */
function inOrderOfPlay(cells: string[], columns: Columns): number[] {
  const numberAt = (at: number): number => Number(/\d+/.exec(cells[at] ?? '')?.[0] ?? 0);
  return (['game', 'finalGame'] as const).flatMap((kind) => {
    const places = columns.flatMap((column, at) => (column === kind ? at : []));
    const numbers = new Set(places.map(numberAt));
    const isNumbered = numbers.size === places.length && !numbers.has(0);
    return isNumbered ? places.toSorted((a, b) => numberAt(a) - numberAt(b)) : places;
  });
}

/** The row at `at`, taken as a header. At -1, a header of empty cells. */
export function asHeader(rows: string[][], at: number, terms: Terms): Header {
  const width = (): number => Math.max(...rows.slice(0, ROWS_TO_JUDGE).map((row) => row.length));
  const cells = (rows[at] ?? Array<string>(width()).fill('')).slice(0, MOST_COLUMNS);
  const headings = cells.map(readHeading);
  const games = terms.strict
    ? []
    : numberedGames(cells, rows.slice(at + 1, at + 1 + ROWS_TO_JUDGE));
  const dates = eveningsIn(cells, terms);
  const columns = cells.map((cell, place) => {
    const told = terms.roles?.[columnId(cell, place)];
    if (told !== undefined) return told ?? undefined;
    return games.includes(place) || dates[place] ? 'game' : headings[place]?.column;
  });
  const counted = hasCounts(columns);
  // Counts say more than totals do, and some of the counts say nothing.
  const isUnused = (column?: Column): boolean => counted && isGameColumn(column);
  return {
    row: at + 1,
    cells,
    columns: columns.map((column) => (isUnused(column) ? undefined : column)),
    gameColumns: counted ? [] : inOrderOfPlay(dates.length > 0 ? [] : cells, columns),
    dates,
    missing: missingFrom(columns, terms),
    dutch: headings.some((heading) => heading?.dutch && !(counted && isGameColumn(heading.column))),
  };
}

/** Undefined if the row at `at` is no header. What the organiser has said of a column has no say in that. */
export function readHeader(rows: string[][], at: number, terms: Terms): Header | undefined {
  const columns = rows[at].slice(0, MOST_COLUMNS).map((cell) => readHeading(cell)?.column);
  // Digits alone are no header: a game's counts can be 2, 3, 4 and 1.
  if (!isNamed(columns) && !columns.includes('date')) return undefined;
  const isHeader =
    lacking(columns).length <= MOST_MISSING ||
    missingFrom(columns, terms).length === 0 ||
    (isNamed(columns) && eveningsIn(rows[at].slice(0, MOST_COLUMNS), terms).length > 0);
  return isHeader ? asHeader(rows, at, terms) : undefined;
}

export function faultIn(
  { row, columns, missing }: Header,
  { strict }: Terms,
): SheetFault | undefined {
  if (missing.length > 0) return fault('missingColumns', row, ...missing);
  const twice = (column: Column): boolean => columns.indexOf(column) < columns.lastIndexOf(column);
  const isAlone = !strict && !hasCounts(columns) && !columns.some(isGameColumn);
  const double = [...NEEDED, ...(isAlone ? (['score'] as const) : [])].filter(
    (column) => twice(column) || (column === 'player' && NAME_PARTS.some(twice)),
  );
  return double.length > 0 ? fault('doubleColumns', row, ...double) : undefined;
}

export const ROWS_TO_SEARCH = 200;

/** Those near the top, with the most complete first. */
export const headersIn = (rows: string[][], terms: Terms): Header[] =>
  rows
    .slice(0, ROWS_TO_SEARCH)
    .flatMap((_, at) => readHeader(rows, at, terms) ?? [])
    .toSorted(byWorth);

export const byWorth = (a: Header, b: Header): number =>
  a.missing.length - b.missing.length || a.row - b.row;
