import { addUp, type Sum } from '../sjoel/score.ts';
import { closeBook, openBook, type Book, type Kept, type Unusable } from './book.ts';
import { applyEdit, formatFor, newRows, type Edit } from './edits.ts';
import { DISCS, discsIn, fits, type Format } from './formats.ts';
import { byDate, overview, type Outlook, type Overview } from './overview.ts';
import { readRows } from './read.ts';
import { explain, type Refused } from './refusals.ts';
import type { SheetRow } from './row.ts';
import { writeSheet } from './write.ts';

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
  format: Format;
  /** The first of the games that would be added. */
  first: SheetRow[];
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
    const most = DISCS[format];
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

  preview(kept: unknown, bytes: Uint8Array): Preview | (Refused & { reason: string }) {
    const read = readRows(bytes);
    if (!read.ok) return { ...read, reason: explain(read.fault) };
    const book = usable(kept);
    const rows = newRows(book, read.rows);
    return {
      ok: true,
      adds: rows.length,
      known: read.rows.length - rows.length,
      format: formatFor(read.rows, book.format),
      first: rows.slice(0, MOST_PREVIEWED),
    };
  },

  /** One sheet with the games of another that it lacks. Null if either cannot be read. */
  merge(kept: unknown, other: unknown): Kept | null {
    const [book, brought] = [openBook(kept), openBook(other)];
    if (typeof book === 'string' || typeof brought === 'string') return null;
    const added = newRows(book, brought.entries).map((entry, at) => ({
      ...entry,
      id: book.nextId + at,
    }));
    const into = kept === undefined ? brought : book;
    return closeBook({
      ...into,
      nextId: book.nextId + added.length,
      entries: [...book.entries, ...added],
    });
  },

  csv: (kept: unknown): string => writeSheet(byDate(usable(kept).entries)),
};

export type Clerk = typeof clerk;
