import Papa from 'papaparse';
import { score } from '../sjoel/score.ts';
import { guardName } from './cells.ts';
import { FORMAT_NAMES, type Format } from './formats.ts';
import { COLUMNS } from './headings.ts';
import type { SheetRow } from './row.ts';

type Cells = (string | number)[];

function cellsOf({ player, date, counts }: Omit<SheetRow, 'score'>): Cells {
  const points = score(counts);
  return [guardName(player), guardName(date), ...counts, points];
}

// A Dutch spreadsheet splits at semicolons, and could find a formula in the rest of a name.
const quotes = (value: unknown): boolean => /[;\t]/.test(String(value));

const csvOf = (lines: Cells[]): string => `${Papa.unparse(lines, { newline: '\r\n', quotes })}\r\n`;

/**
 * The rows as CSV, with each score worked out from its counts.
 * @throws RangeError unless each row has four counts, each a whole number from 0 up.
 */
export function writeSheet(
  rows: readonly (Omit<SheetRow, 'score'> & { score?: number })[],
): string {
  return csvOf([[...COLUMNS], ...rows.map(cellsOf)]);
}

/** The page's export, which also names each game's format. */
export function writeGames(
  games: readonly (Omit<SheetRow, 'score'> & { format: Format })[],
): string {
  const lines = games.map((game) => [...cellsOf(game), FORMAT_NAMES[game.format]]);
  return csvOf([[...COLUMNS, 'format'], ...lines]);
}
