// Text with separators, as a grid.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import Papa from 'papaparse';
import { fault } from '../../contract.ts';
import type { Tell } from '../../progress.ts';
import { gridOf, unsigned, type Grid } from './grid.ts';
import { headingsIn } from './header.ts';
import type { SheetFault } from './reasons.ts';

/** A comma is the likeliest to be part of a name, so it comes last and loses a tie. */
const DELIMITERS = ['|', '\t', ';', ','];
const ROWS_TO_TRY = 200;
/** In millions. A file of 10 MB spans more only if a few rows are far longer than the rest. */
const MOST_CELLS = 12;

/** A byte-order mark, which is how UTF-16 comes, goes before the encoding that is named. */
const decode = (bytes: Uint8Array): string =>
  legacyHookDecode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: bytes.length })
      .encoding ?? undefined,
  );

/** The one that gives the fullest header, or else the most rows of several cells. */
function delimiterOf(text: string): string {
  const tries = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse(text, { delimiter, newline: '\n', preview: ROWS_TO_TRY });
    const split = data.filter((cells) => cells.length > 1);
    return { delimiter, split: split.length, headings: Math.max(0, ...split.map(headingsIn)) };
  });
  return tries.toSorted((a, b) => b.headings - a.headings || b.split - a.split)[0].delimiter;
}

export function readCsv(bytes: Uint8Array, tell?: Tell): Grid[] | SheetFault {
  const source = decode(unsigned(bytes));
  if (source.trim() === '') return fault('empty');
  if (/^(?:[^\0]?\0){4}/.test(source)) return fault('notText');
  // A file can mix its line ends. Those within quotes belong to a name.
  const text = source.replace(/"[^"]*"|\r\n?/g, (found) => (found[0] === '"' ? found : '\n'));
  const delimiter = delimiterOf(text);
  const rows: string[][] = [];
  const unclosed: number[] = [];
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) unclosed.push(rows.length);
      rows.push(data);
      tell?.(meta.cursor / text.length);
    },
  });
  while (rows.at(-1)?.join('') === '') rows.pop();
  const grid = { ...gridOf('', rows), delimiter, unclosed };
  return grid.width * rows.length > MOST_CELLS * 1e6 ? fault('tooManyCells', MOST_CELLS) : [grid];
}
