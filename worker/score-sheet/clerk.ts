import { addUp, type Sum } from '../sjoel/score.ts';
import { closeBook, openBook, type Book, type Kept, type Unusable } from './book.ts';
import { applyEdit, formatFor, renamed, type Edit } from './edits.ts';
import type { FormatColumn } from './format-column.ts';
import { discsOf, discsIn, fits, type Format } from './formats.ts';
import { newRows } from './identity.ts';
import { merged } from './merge.ts';
import { byDate, overview, type Outlook, type Overview } from './overview.ts';
import { readRows, type FileRow } from './read.ts';
import type { SheetFault } from './reasons.ts';
import { writeGames, type Separator } from './write.ts';

export interface Reckoning {
  sum: Sum;
  discs: number;
  most: number;
  fits: boolean;
}

export interface Preview {
  ok: true;
  adds: number;
  known: number;
  /** Rows without counts, which are left out. */
  absent: number;
  /** Why the file's format column is not used. */
  stray: FormatColumn['stray'];
  /** For the games whose row names none. */
  format: Format;
  /** Those of the games that would be added. */
  formats: Format[];
  /** The first of the games that would be added. */
  first: FileRow[];
}

const MOST_PREVIEWED = 50;

function usable(kept: unknown): Book {
  const book = openBook(kept);
  if (typeof book === 'string') throw new RangeError(`The sheet is ${book}.`);
  return book;
}

/** What the sheet's worker offers. It holds no sheet, so a dead worker loses nothing. */
export const clerk = {
  reckon(counts: number[], format: Format): Reckoning {
    const most = discsOf(format);
    return { sum: addUp(counts), discs: discsIn(counts), most, fits: fits(counts, format) };
  },

  look(kept: unknown, outlook: Outlook): Overview | Unusable {
    const book = openBook(kept);
    return typeof book === 'string' ? book : overview(book, outlook);
  },

  edit(kept: unknown, edit: Edit, outlook: Outlook): { kept: Kept; overview: Overview } {
    const book = applyEdit(usable(kept), edit);
    return { kept: closeBook(book), overview: overview(book, outlook) };
  },

  preview(kept: unknown, bytes: Uint8Array): Preview | SheetFault {
    const read = readRows(bytes);
    if (!read.ok) return read;
    const book = usable(kept);
    const rows = newRows(book.entries, read.rows);
    const format = formatFor(read.rows, book.format);
    return {
      ok: true,
      adds: rows.length,
      known: read.rows.length - rows.length,
      absent: read.absent,
      stray: read.stray,
      format,
      formats: [...new Set(rows.map((row) => row.format ?? format))],
      first: rows.slice(0, MOST_PREVIEWED),
    };
  },

  /** One sheet with the games of another that it lacks, and its corrections. Null if either cannot be read. */
  merge(kept: unknown, other: unknown): Kept | null {
    const [book, brought] = [openBook(kept), openBook(other)];
    if (typeof book === 'string' || typeof brought === 'string') return null;
    const { format, series } = kept === undefined ? brought : book;
    return closeBook({ ...merged(book, brought.entries), format, series });
  },

  /** Null if the sheet cannot be read. */
  rename(kept: unknown, from: string, to: string, now: number): Kept | null {
    const book = openBook(kept);
    return typeof book === 'string' ? null : closeBook(renamed(book, from, to, now));
  },

  csv: (kept: unknown, separator: Separator): string =>
    writeGames(byDate(usable(kept).entries), separator),
};

export type Clerk = typeof clerk;
