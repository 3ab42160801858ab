// Finds the tables on a sheet: each header, and the rows under it.
import { fault } from '../../contract.ts';
import { captionsAfter, NO_CAPTIONS, textOf, withoutDates, type Captions } from './captions.ts';
import { plain, readWhole } from './cells.ts';
import { datesIn } from './dates.ts';
import type { Grid } from './grid.ts';
import { asHeader, faultIn, headersIn, readHeader, type Header } from './header.ts';
import type { Column } from './headings.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import type { Terms } from './terms.ts';

export interface Line {
  row: number;
  cells: string[];
  captions: Captions;
  cell(column: Column): string;
  has(column: Column): boolean;
}

export interface Table {
  sheet: string;
  header: Header;
  lines: Line[];
  dutch: boolean;
}

export interface Tables {
  ok: true;
  tables: Table[];
  /** Rows that belong to no table, and why. */
  strays: SheetFault[];
  title: string;
}

const holdsGame = (cell: string): boolean => /(?:[,;\t|] ?\d+){3}/.test(cell);
const isFigure = (cell: string): boolean => readWhole(plain(cell)) !== null;
const filledIn = (cells: string[]): string[] => cells.filter((cell) => cell !== '');

function lineUnder({ columns }: Header, cells: string[], row: number, captions: Captions): Line {
  return {
    row,
    cells,
    captions,
    cell: (column) => cells[columns.indexOf(column)] ?? '',
    has: (column) => columns.includes(column),
  };
}

/** The first row of several cells, unless that has figures already. */
function unknownHeader(rows: string[][], terms: Terms): Header | undefined {
  const at = rows.findIndex((cells) => filledIn(cells).length > 1);
  if (at < 0) return undefined;
  return asHeader(rows, rows[at].some(isFigure) ? -1 : at, terms);
}

/** Games under an incomplete first header must not pass for titles. Without dates, they are a summary. */
function earlierThan(best: Header, headers: Header[]): Header | undefined {
  return headers.find(
    ({ row, missing }) => row < best.row && missing.length === 1 && missing[0] !== 'date',
  );
}

export function readTables(grid: Grid, terms: Terms): Tables | SheetFault {
  const { name: sheet, rows, delimiter } = grid;
  const headers = headersIn(rows, terms);
  const best = headers.at(0) ?? (terms.asks ? unknownHeader(rows, terms) : undefined);
  if (!best) return fault(terms.strict ? 'noHeader' : 'noResults');
  const unclosed = grid.unclosed.find((row) => row > best.row);
  if (unclosed) return fault('quotes', unclosed);
  const earlier = earlierThan(best, headers);

  const dutch = delimiter === ';' || best.dutch;
  const found: Tables = { ok: true, tables: [], strays: [], title: '' };
  const begin = (header: Header): Table => {
    const table = { sheet, header, lines: [], dutch };
    found.tables.push(table);
    return table;
  };
  let captions = captionsAfter(NO_CAPTIONS, sheet);

  const titleDates = new Set<string>();
  for (const [at, cells] of rows.slice(0, Math.max(best.row - 1, 0)).entries()) {
    const [text, before] = [textOf(cells), captions];
    captions = captionsAfter(captions, text);
    if (captions.date) titleDates.add(captions.date);
    const isUnderEarlier = earlier && at >= earlier.row && !readHeader(rows, at, terms);
    const flaw = isUnderEarlier && holdsGame(cells.join(delimiter)) && faultIn(earlier, terms);
    if (flaw) found.strays.push(flaw);
    else if (cells.some(isFigure)) found.strays.push(fault('note', at + 1, excerpt(text)));
    else if (captions.class === before.class) found.title ||= withoutDates(text);
  }

  if (titleDates.size > 1) captions = { ...captions, date: '' };

  let table = begin(best);
  /** A faulty header is only a note, until a row of figures follows it. */
  let faulty: Header | undefined;
  for (let at = best.row; at < rows.length; at++) {
    const [cells, filled] = [rows[at], filledIn(rows[at])];
    if (filled.length === 0) continue;
    // A lone cell is a note, unless it is a whole game with another separator.
    if (delimiter && filled.length <= 2 && filled.some(holdsGame)) {
      found.strays.push(fault('separator', at + 1));
      continue;
    }
    const line = lineUnder(table.header, cells, at + 1, captions);
    const isCaption =
      filled.length === 2 &&
      !line.has('date') &&
      !filled.some(isFigure) &&
      datesIn(textOf(cells)).length > 0;
    if (filled.length === 1 || isCaption) {
      const text = textOf(cells);
      captions = captionsAfter(captions, text);
      if (text && captions === line.captions)
        found.strays.push(fault('note', at + 1, excerpt(text)));
      continue;
    }
    // A row with a date is a game, even if its player is called Name and its counts are 2, 3, 4, 1.
    const next = /\d\D*\d\D*\d/.test(line.cell('date')) ? undefined : readHeader(rows, at, terms);
    if (next) {
      faulty = faultIn(next, terms) && next;
      if (!faulty) table = begin(next);
    } else if (faulty && filled.some((cell) => /\d/.test(cell))) {
      [table, faulty] = [begin(faulty), undefined];
      table.lines.push(lineUnder(table.header, cells, at + 1, captions));
    } else table.lines.push(line);
  }
  return found;
}
