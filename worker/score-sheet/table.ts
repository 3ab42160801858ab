// Finds the table in a text: its separator, its header, and where each column is.
import Papa, { type Step } from 'papaparse';
import { NEEDED, readHeading, type Column } from './headings.ts';
import { refuse, type Fault, type Refused } from './refusals.ts';

export interface Line {
  row: number;
  cell(column: Column): string;
}

interface Header {
  delimiter: string;
  row: number;
  columns: (Column | undefined)[];
  missing: Column[];
  dutch: boolean;
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_TO_SEARCH = 200;
const MOST_COLUMNS = 200;

const holdsGame = (cell: string): boolean => /(?:[,;\t|] ?\d+){3}/.test(cell);

function headerIn(text: string, delimiter: string): Header[] {
  const { data } = Papa.parse(text, { delimiter, newline: '\n', preview: ROWS_TO_SEARCH });
  return data.flatMap((cells, at) => {
    const headings = cells.slice(0, MOST_COLUMNS).map(readHeading);
    const columns = headings.map((heading) => heading?.column);
    // Digits alone are no header: a game's counts can be 2, 3, 4 and 1.
    if (!columns.includes('player') && !columns.includes('date')) return [];
    const missing = NEEDED.filter((column) => !columns.includes(column));
    const dutch = delimiter === ';' || headings.some((heading) => heading?.dutch);
    return { delimiter, row: at + 1, columns, missing, dutch };
  });
}

export function readTable(source: string): { ok: true; lines: Line[]; dutch: boolean } | Refused {
  // A file can mix its line ends. Those within quotes belong to a name.
  const text = source.replace(/"[^"]*"|\r\n?/g, (found) => (found[0] === '"' ? found : '\n'));
  const header = DELIMITERS.flatMap((delimiter) => headerIn(text, delimiter))
    .toSorted((a, b) => a.missing.length - b.missing.length || a.row - b.row)
    .at(0);
  if (!header || header.missing.length > 4) return refuse({ code: 'noHeader' });
  const { delimiter, row, columns, missing, dutch } = header;
  if (missing.length > 0) return refuse({ code: 'missingColumns', row, columns: missing });
  const double = NEEDED.filter((column) => columns.indexOf(column) < columns.lastIndexOf(column));
  if (double.length > 0) return refuse({ code: 'doubleColumns', row, columns: double });

  const lines: Line[] = [];
  let fault: Fault | undefined;
  let at = 0;
  const step = ({ data: cells, errors }: Step, parser: { abort(): void }): void => {
    if (++at <= row) return;
    const filled = cells.filter((cell) => cell !== '');
    if (errors.length > 0) fault = { code: 'quotes', row: at };
    // A lone cell is a note, unless it is a whole game with another separator.
    else if (filled.length <= 2 && filled.some(holdsGame)) fault = { code: 'separator', row: at };
    else if (filled.length > 1) {
      lines.push({ row: at, cell: (column) => cells[columns.indexOf(column)] ?? '' });
    }
    if (fault) parser.abort();
  };
  Papa.parse(text, { delimiter, newline: '\n', step });
  return fault ? refuse(fault) : { ok: true, lines, dutch };
}
