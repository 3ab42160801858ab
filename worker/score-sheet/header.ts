// One row of headings: where each column is, and what is wrong with it.
import { fault } from '../contract.ts';
import { NAME_PARTS, NEEDED, readHeading, type Column } from './headings.ts';
import type { SheetFault } from './reasons.ts';

export interface Header {
  row: number;
  columns: (Column | undefined)[];
  missing: Column[];
  dutch: boolean;
}

const MOST_COLUMNS = 200;
/** A row with fewer than two of the needed headings is a title or a note. */
export const MOST_MISSING = NEEDED.length - 2;

export function readHeader(cells: string[], row: number): Header | undefined {
  const headings = cells.slice(0, MOST_COLUMNS).map(readHeading);
  const columns = headings.map((heading) => heading?.column);
  const named = (['player', 'first', 'last'] as const).some((column) => columns.includes(column));
  // Digits alone are no header: a game's counts can be 2, 3, 4 and 1.
  if (!named && !columns.includes('date')) return undefined;
  const missing = NEEDED.filter((column) =>
    column === 'player' ? !named : !columns.includes(column),
  );
  return { row, columns, missing, dutch: headings.some((heading) => heading?.dutch) };
}

export function faultIn({ row, columns, missing }: Header): SheetFault | undefined {
  if (missing.length > 0) return fault('missingColumns', row, ...missing);
  const twice = (column: Column): boolean => columns.indexOf(column) < columns.lastIndexOf(column);
  const double = NEEDED.filter(
    (column) => twice(column) || (column === 'player' && NAME_PARTS.some(twice)),
  );
  return double.length > 0 ? fault('doubleColumns', row, ...double) : undefined;
}
