// Finds the rows of headings on a sheet. A header is one row, or two where labels span columns.
import { isStageLabel } from './captions.ts';
import { couldBeScore, filledIn, plain, wholeIn } from './cells.ts';
import { mergeAt, shownAt, type Grid } from './grid.ts';
import { COUNTS, dateInHeading, readHeading, type Kind } from './headings.ts';
import type { RowRole } from './terms.ts';

export interface Header {
  /** Its rows are those from `first` up to `end`. A table without a header has none. */
  first: number;
  end: number;
  headings: string[];
  /** What spans each column in the upper of two rows, such as a date or “Finale”. */
  labels: string[];
}

const NAMING = new Set<Kind | undefined>(['player', 'first', 'last']);
const SCORING = new Set<Kind | undefined>([
  ...COUNTS,
  ...(['score', 'points', 'total', 'game', 'finalGame', 'figure', 'day'] as const),
]);

export const isNaming = (kind?: Kind): boolean => NAMING.has(kind);
export const isScoring = (kind?: Kind): boolean => SCORING.has(kind);
export const kindOf = (cell = ''): Kind | undefined => readHeading(cell)?.kind;

/** Whether the bare numbers among these cells could number games or compartments. */
function areNumbering(cells: string[]): boolean {
  const figures = cells.map(wholeIn).filter((value) => value !== null && value < 1000) as number[];
  return figures.every((value, at) =>
    at === 0
      ? value > 0 && value <= 31
      : (value > 0 && value <= 4) || value === figures[at - 1] + 1,
  );
}

/** How many headings a row has, or 0 if it is no header. */
export function headingsIn(cells: string[]): number {
  // This settles nearly every row of a long sheet.
  if (!areNumbering(cells)) return 0;
  const filled = cells.filter((cell) => plain(cell) !== '');
  // “Deelnemers”, 24.
  if (filled.length === 2 && (wholeIn(filled[1]) ?? 0) > 1 && kindOf(filled[1]) === 'figure')
    return 0;
  const kinds = filled.map(kindOf);
  const count = (...wanted: Kind[]): number =>
    kinds.filter((kind) => kind && wanted.includes(kind)).length;
  const words = kinds.filter((kind) => kind && kind !== 'figure' && kind !== 'day').length;
  const scoring = kinds.filter(isScoring).length;
  const isHeader = kinds.some(isNaming)
    ? // A player called Naam has one date beside the counts. A header with a date has no other figures.
      filled.length > 1 && !(words === 1 && count('day') === 1 && count('figure') === 4)
    : count('game', 'finalGame', 'day', ...COUNTS) > 1 ||
      (count('game') > 0 && filled.length > 1 && count('figure') === 0) ||
      (words > 1 && scoring > 0 && !filled.some((cell) => cell.trim().endsWith(':')));
  return isHeader ? kinds.filter(Boolean).length : 0;
}

/** A row under a header that has no name, but numbers or heads its columns. */
function isLowerRow(upper: string[], lower: string[] = []): boolean {
  const filled = filledIn(lower);
  const named = upper.findIndex((cell) => isNaming(kindOf(cell)));
  return (
    named >= 0 &&
    !filled.includes(named) &&
    filled.filter((at) => isScoring(kindOf(lower[at]))).length > 1 &&
    filled.every(
      (at) => kindOf(lower[at]) && !['figure', 'date'].includes(kindOf(upper[at]) ?? ''),
    ) &&
    areNumbering(lower)
  );
}

/** A row over a header that labels groups of its columns, and is no title. */
function isUpperRow(lower: string[], upper: string[], isAdjacent: boolean): boolean {
  const first = lower.findIndex((cell) => isScoring(kindOf(cell)));
  const labels = filledIn(upper).filter((at) => at >= first && plain(lower[at]) !== '');
  if (first < 0 || labels.length === 0 || !areNumbering(upper)) return false;
  const dates = labels.filter((at) => dateInHeading(upper[at])).length;
  const known = labels.filter((at) => kindOf(upper[at]) || isStageLabel(upper[at])).length;
  if (labels.length > 1 && known > 1 && dates !== 1) return true;
  const standsAlone = isAdjacent && filledIn(upper).length === labels.length;
  // A title can be spread over cells too, but leaves no columns between them to span.
  const spans = labels.at(-1) !== labels[0] + labels.length - 1;
  return standsAlone && (labels.length > 1 ? spans : known > dates);
}

function twoRows(grid: Grid, first: number, last: number): Header {
  const [upper, lower] = [grid.rows[first], grid.rows[last]];
  const header: Header = { first, end: last + 1, headings: [], labels: [] };
  let label = '';
  for (let at = 0; at < Math.max(upper.length, lower.length); at++) {
    const [above, below] = [plain(shownAt(grid, first, at)), plain(lower[at])];
    // A file without merged cells has a label over the first of its columns only.
    if (above !== '' || mergeAt(grid, first, at - 1)) label = above;
    const isOwn = below === '' && above !== '';
    header.headings.push(isOwn ? above : below);
    header.labels.push(isOwn || isNaming(kindOf(below)) ? '' : label);
    if (isOwn || isNaming(kindOf(below))) label = '';
  }
  return header;
}

const oneRow = (grid: Grid, first: number): Header => ({
  first,
  end: first + 1,
  headings: Array.from({ length: grid.width }, (_, at) => plain(shownAt(grid, first, at))),
  labels: [],
});

/** Scores above every header are a table too, for the organiser to name its columns. */
function unheaded(grid: Grid, end: number, told: (row: number) => RowRole | undefined): Header[] {
  const { rows } = grid;
  const first = rows
    .slice(0, end)
    .findIndex(
      (cells, row) =>
        told(row) === 'player' ||
        (!told(row) &&
          end === rows.length &&
          filledIn(cells).length > 1 &&
          cells.some(couldBeScore)),
    );
  if (first < 0) return [];
  const isHeaded = !told(first - 1) && filledIn(rows[first - 1]).length > 1;
  return [isHeaded ? oneRow(grid, first - 1) : { first, end: first, headings: [], labels: [] }];
}

export function headersOf(grid: Grid, told: (row: number) => RowRole | undefined): Header[] {
  const { rows } = grid;
  const headers: Header[] = [];
  const isFree = (row: number): boolean => (told(row) ?? 'header') === 'header';
  /** The next row up or down, past an empty one. */
  const beside = (row: number, step: number): number =>
    row + (filledIn(rows[row + step]).length > 0 ? step : 2 * step);
  let dateColumn = -1;
  for (let row = 0; row < rows.length; row++) {
    const cells = rows[row];
    // A row with a date is a game, whatever its player is called.
    const isDated = /\d\D*\d\D*\d/.test(cells[dateColumn] ?? '');
    if (!(told(row) ? isFree(row) : !isDated && headingsIn(cells) > 0)) continue;
    const [above, below] = [beside(row, -1), beside(row, 1)];
    // Labels over a header that has the names are its upper row, and are taken up there.
    const isNamed = cells.some((cell) => isNaming(kindOf(cell)));
    if (!told(row) && !isNamed && isFree(below) && headingsIn(rows[below] ?? []) > 0) continue;
    const isAboveFree = above >= (headers.at(-1)?.end ?? 0) && isFree(above);
    const header =
      isFree(below) && isLowerRow(cells, rows[below])
        ? twoRows(grid, row, below)
        : isAboveFree && isUpperRow(cells, rows[above], above === row - 1)
          ? twoRows(grid, above, row)
          : oneRow(grid, row);
    headers.push(header);
    dateColumn = header.headings.findIndex((cell) => kindOf(cell) === 'date');
    row = header.end - 1;
  }
  return [...unheaded(grid, headers[0]?.first ?? rows.length, told), ...headers];
}
