// The sheet as it is kept on the device.
import * as v from 'valibot';
import { versionOf } from '../version.ts';
import { isIsoDate } from './calendar.ts';
import { fits, FORMATS } from './formats.ts';

const VERSION = 2;

const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Format = v.picklist(FORMATS);

const Entry = v.pipe(
  v.object({
    id: Whole,
    player: v.pipe(v.string(), v.nonEmpty()),
    date: v.pipe(v.string(), v.check(isIsoDate)),
    format: Format,
    counts: v.pipe(v.array(Whole), v.length(4)),
    /** When it was typed or last corrected. */
    changed: v.optional(Whole),
    /** What a corrected game was known by before. */
    origin: v.optional(v.string()),
  }),
  v.check(({ counts, format }) => fits(counts, format)),
);

const Kept = v.object({
  // Version 1 differs only in that no entry has `changed` or `origin`.
  version: v.picklist([1, VERSION]),
  format: Format,
  series: v.picklist([1, 5, 10]),
  nextId: Whole,
  // As JSON text, which the page can carry between store and worker at no cost, however long.
  entries: v.pipe(v.string(), v.parseJson(), v.array(Entry)),
});

export type Entry = v.InferOutput<typeof Entry>;
export type Game = Pick<Entry, 'player' | 'date' | 'format' | 'counts'>;
export type Kept = v.InferInput<typeof Kept>;
export type Book = v.InferOutput<typeof Kept>;
export type Unusable = 'newer' | 'damaged';

export const isSound = (game: Omit<Entry, 'id'>): boolean => v.is(Entry, { ...game, id: 0 });

/** Undefined is a sheet that has not been begun. */
export function openBook(kept: unknown): Book | Unusable {
  if (kept === undefined) {
    return { version: VERSION, format: 'classic', series: 1, nextId: 1, entries: [] };
  }
  if (versionOf(kept, VERSION) === 'newer') return 'newer';
  const read = v.safeParse(Kept, kept, { abortEarly: true });
  if (!read.success) return 'damaged';
  const { entries, nextId } = read.output;
  const rising = entries.every(({ id }, at) => id < (entries[at + 1]?.id ?? nextId));
  return rising ? read.output : 'damaged';
}

export const closeBook = (book: Book): Kept => ({
  ...book,
  version: VERSION,
  entries: JSON.stringify(book.entries),
});
