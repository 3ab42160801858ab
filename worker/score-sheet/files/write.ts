import Papa from 'papaparse';
import type { Tell } from '../../progress.ts';
import { score } from '../../sjoel/score.ts';
import { guardName, readName } from './cells.ts';
import { COLUMNS } from './headings.ts';
import type { SheetRow } from './row.ts';
import type { Cells } from './workbook.ts';

export type Separator = ',' | ';';

function cellsOf({ player, date, counts }: Omit<SheetRow, 'score'>): Cells {
  const points = score(counts);
  return [guardName(player), guardName(date), ...counts, points];
}

// A spreadsheet that splits at another sign could find a formula in the rest of a name.
const quotes = (value: unknown): boolean => /[,;\t]/.test(String(value));

const BATCH = 1000;

export function csvOf(lines: Cells[], delimiter: Separator = ',', tell?: Tell): string {
  let text = '';
  for (let at = 0; at < lines.length; at += BATCH) {
    tell?.(at / lines.length);
    text += `${Papa.unparse(lines.slice(at, at + BATCH), { newline: '\r\n', quotes, delimiter })}\r\n`;
  }
  return text;
}

/** A spreadsheet shows the guard of a CSV file's cell, so “'t Hart”, which needs none, gets none. */
export const guardIfNeeded = (name: string): string =>
  /^'\p{L}/u.test(name) && readName(name) === name ? name : guardName(name);

/**
 * The rows as CSV, with each score worked out from its counts.
 * @throws RangeError unless each row has four counts, each a whole number from 0 up.
 */
export function writeSheet(
  rows: readonly (Omit<SheetRow, 'score'> & { score?: number })[],
): string {
  return csvOf([[...COLUMNS], ...rows.map((row) => cellsOf(row))]);
}
