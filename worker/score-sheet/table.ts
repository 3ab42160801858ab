// Finds the table in a text: its separator, its headers, and the rows under each.
import { fault } from '../contract.ts';
import Papa, { type Step } from 'papaparse';
import { faultIn, MOST_MISSING, readHeader, type Header } from './header.ts';
import type { Column } from './headings.ts';
import type { SheetFault } from './reasons.ts';

export interface Line {
  row: number;
  cell(column: Column): string;
  has(column: Column): boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_TO_SEARCH = 200;

const holdsGame = (cell: string): boolean => /(?:[,;\t|] ?\d+){3}/.test(cell);

function headersIn(text: string, delimiter: string): (Header & { delimiter: string })[] {
  const { data } = Papa.parse(text, { delimiter, newline: '\n', preview: ROWS_TO_SEARCH });
  return data.flatMap((cells, at) => {
    const header = readHeader(cells, at + 1);
    return header && header.missing.length <= MOST_MISSING ? { ...header, delimiter } : [];
  });
}

function lineUnder({ columns }: Header, cells: string[], row: number): Line {
  return {
    row,
    cell: (column) => cells[columns.indexOf(column)] ?? '',
    has: (column) => columns.includes(column),
  };
}

function laterHeader(line: Line, cells: string[]): Header | undefined {
  // A row with a date is a game, even if its player is called Name and its counts are 2, 3, 4, 1.
  if (/\d\D*\d\D*\d/.test(line.cell('date'))) return undefined;
  const header = readHeader(cells, line.row);
  return header && header.missing.length <= MOST_MISSING ? header : undefined;
}

export function readTable(
  source: string,
): { ok: true; lines: Line[]; dutch: boolean } | SheetFault {
  // A file can mix its line ends. Those within quotes belong to a name.
  const text = source.replace(/"[^"]*"|\r\n?/g, (found) => (found[0] === '"' ? found : '\n'));
  const headers = DELIMITERS.flatMap((delimiter) => headersIn(text, delimiter));
  const best = headers
    .toSorted((a, b) => a.missing.length - b.missing.length || a.row - b.row)
    .at(0);
  if (!best) return fault('noHeader');
  let flaw = faultIn(best);
  if (flaw) return flaw;
  const { delimiter } = best;
  // A table without dates above the games is a summary.
  const earlier = headers.find(
    ({ row, missing, ...other }) =>
      other.delimiter === delimiter &&
      row < best.row &&
      missing.length === 1 &&
      missing[0] !== 'date',
  );

  const lines: Line[] = [];
  let header: Header = best;
  /** A faulty header is only a note, until a row of figures follows it. */
  let faulty: SheetFault | undefined;
  const take = (cells: string[], row: number): SheetFault | undefined => {
    const filled = cells.filter((cell) => cell !== '');
    // A lone cell is a note, unless it is a whole game with another separator.
    if (filled.length <= 2 && filled.some(holdsGame)) return fault('separator', row);
    if (filled.length <= 1) return undefined;
    const line = lineUnder(header, cells, row);
    const next = laterHeader(line, cells);
    if (next) faulty = faultIn(next);
    else if (faulty && filled.some((cell) => /\d/.test(cell))) return faulty;
    if (next && !faulty) header = next;
    else lines.push(line);
    return undefined;
  };

  let row = 0;
  const step = ({ data: cells, errors }: Step, parser: { abort(): void }): void => {
    if (++row > best.row) flaw = errors.length > 0 ? fault('quotes', row) : take(cells, row);
    else if (earlier && row > earlier.row && !readHeader(cells, row)) {
      // Games under an incomplete first header must not pass for titles.
      if (holdsGame(cells.join(delimiter))) flaw = faultIn(earlier);
    }
    if (flaw) parser.abort();
  };
  Papa.parse(text, { delimiter, newline: '\n', step });
  return flaw ?? { ok: true, lines, dutch: delimiter === ';' || best.dutch };
}
