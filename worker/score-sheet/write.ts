import Papa from 'papaparse';
import { score } from '../sjoel/score.ts';
import { guardName } from './cells.ts';
import { COLUMNS } from './headings.ts';
import type { SheetRow } from './row.ts';

/**
 * The rows as CSV, with each score worked out from its counts.
 * @throws RangeError unless each row has four counts, each a whole number from 0 up.
 */
export function writeSheet(
  rows: readonly (Omit<SheetRow, 'score'> & { score?: number })[],
): string {
  const lines = rows.map(({ player, date, counts }) => {
    const points = score(counts);
    return [guardName(player), guardName(date), ...counts, points];
  });
  // A Dutch spreadsheet splits at semicolons, and could find a formula in the rest of a name.
  const quotes = (value: unknown): boolean => /[;\t]/.test(String(value));
  return `${Papa.unparse([[...COLUMNS], ...lines], { newline: '\r\n', quotes })}\r\n`;
}
