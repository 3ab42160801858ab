// A file as rows of cells.
import Papa from 'papaparse';
import { fault } from '../../contract.ts';
import { decode } from './decode.ts';
import { byWorth, headersIn, ROWS_TO_SEARCH } from './header.ts';
import type { SheetFault } from './reasons.ts';
import type { Terms } from './terms.ts';

export interface Grid {
  /** A workbook's name for the sheet. */
  name: string;
  rows: string[][];
  delimiter?: string;
  /** The rows with a quotation mark that is not closed. */
  unclosed: number[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_BYTES = 10 * 1024 * 1024;

export function faultInBytes(bytes: Uint8Array): SheetFault | undefined {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) return fault('notBytes');
  if (bytes.length > MOST_BYTES) return fault('tooLarge');
  // Bytes that have gone to another thread have no length, and throw when they are read.
  return bytes.length === 0 ? fault('empty') : undefined;
}

/** The one that gives the best header, or else the most rows of several cells. */
function delimiterOf(text: string, terms: Terms): string {
  const tries = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse(text, { delimiter, newline: '\n', preview: ROWS_TO_SEARCH });
    const split = data.filter((cells) => cells.length > 1).length;
    return { delimiter, split, headers: headersIn(data, { strict: terms.strict }) };
  });
  const [best] = tries.flatMap(({ headers }) => headers).toSorted(byWorth);
  const found = tries.find(({ headers }) => headers.includes(best));
  // A comma is the likeliest to be part of a name, so it loses a tie.
  return (found ?? tries.toReversed().toSorted((a, b) => b.split - a.split)[0]).delimiter;
}

export function readCsv(bytes: Uint8Array, terms: Terms): Grid | SheetFault {
  const source = decode(bytes);
  if (source.trim() === '') return fault('empty');
  // A file can mix its line ends. Those within quotes belong to a name.
  const text = source.replace(/"[^"]*"|\r\n?/g, (found) => (found[0] === '"' ? found : '\n'));
  const delimiter = delimiterOf(text, terms);
  const grid: Grid = { name: '', rows: [], delimiter, unclosed: [] };
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      const row = grid.rows.push(data);
      if (errors.length > 0) grid.unclosed.push(row);
    },
  });
  return grid;
}
