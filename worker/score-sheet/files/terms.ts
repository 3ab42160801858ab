import type { DateOrder } from './date-order.ts';
import type { Role } from './headings.ts';

export type RowRole = 'player' | 'header' | 'class' | 'evening' | 'final' | 'sum' | 'unused';

/** What the organiser has said of how a file is to be read. It goes before what the reader would make of it. */
export interface Terms {
  /** By `columnId`. */
  columns?: Record<string, Role>;
  /** By `columnId`: how many games each cell is the total of. It holds for the like columns after it too. */
  games?: Record<string, number>;
  /** By `rowId`. */
  rows?: Record<string, RowRole>;
  /** By `cellId`: what to read in place of a cell that is no score. Empty leaves it out. */
  cells?: Record<string, string>;
  /** Whether a sheet is read, by its place in the file. */
  sheets?: Record<number, boolean>;
  order?: DateOrder;
  /** Of the first date that has none. */
  year?: number;
  /** For a date that was asked about, the one that is meant. Both are `YYYY-MM-DD`. */
  meant?: Record<string, string>;
  /** Games of a later date are asked about. */
  today?: string;
  /** Whether a 0 without counts is a game. */
  zeros?: boolean;
}

/** A column with a heading is the same in every table that has it there. */
export const columnId = (sheet: number, column: number, heading: string): string =>
  heading ? `${column} ${heading.slice(0, 80)}` : `${sheet}:${column}`;

/** With a `strip`, it is the row in only one of the tables that stand side by side. */
export const rowId = (sheet: number, row: number, strip?: number): string =>
  strip === undefined ? `${sheet}:${row}` : `${sheet}:${row}/${strip}`;

/** Those under which a row has been answered, whole or in part. */
export const idsOfRow = (rows: Record<string, RowRole>, sheet: number, row: number): string[] =>
  Object.keys(rows).filter((id) => id.split('/')[0] === rowId(sheet, row));

export const cellId = (sheet: number, row: number, column: number): string =>
  `${sheet}:${row}:${column}`;

/** As a spreadsheet has them: A to Z, and then AA. */
export const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') +
  String.fromCharCode(65 + (column % 26));

export const addressOf = (row: number, column: number): string => `${lettersOf(column)}${row + 1}`;

/** In one total. */
export const MOST_GAMES = 999;

/** How much of a sheet the preview shows at once. */
export const PAGE = { rows: 25, columns: 40 };
