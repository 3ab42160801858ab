import { playerKey } from '../players.ts';
import { isSound, type Book, type Entry, type Game } from './book.ts';
import { discsOf, fits, type Format } from './formats.ts';
import { newRows, originsOf } from './identity.ts';
import { readRows, type FileRow } from './read.ts';

export type Edit = (
  | { kind: 'add'; game: Game }
  | { kind: 'correct'; id: number; game: Game }
  | { kind: 'remove'; id: number }
  | { kind: 'import'; bytes: Uint8Array; format: Format }
  | { kind: 'series'; series: Book['series'] }
  | { kind: 'format'; format: Format }
) & {
  /** The page's clock, in milliseconds. It tells apart equal games that two devices typed. */
  now?: number;
};

/** Games whose file names no format take the one that is chosen, if they all fit it. */
export function formatFor(rows: FileRow[], chosen: Format): Format {
  const allFit = (format: Format): boolean =>
    rows.every((row) => row.format !== undefined || fits(row.counts, format));
  return ([chosen, 'classic'] as const).find(allFit) ?? 'federation';
}

/** The standings show one number of discs, which must be that of some imported game. */
function formatToShow(games: Game[], chosen: Format): Format {
  const shown = games.some(({ format }) => discsOf(format) === discsOf(chosen));
  return shown ? chosen : (games.at(-1)?.format ?? chosen);
}

function add(book: Book, games: Omit<Entry, 'id'>[]): Book {
  const added = games.map((game, at) => ({ ...game, id: book.nextId + at }));
  return { ...book, nextId: book.nextId + added.length, entries: book.entries.concat(added) };
}

/** An entry that is handed in as a game must not bring its identity along. */
const typed = ({ player, date, format, counts }: Game, changed?: number): Omit<Entry, 'id'> => ({
  player,
  date,
  format,
  counts,
  changed,
});

/** A correction is later than what it corrects, whatever the clock says. */
const laterThan = ({ changed = 0 }: Entry, now: number): number => Math.max(now, changed + 1);

/** @throws RangeError for a game or a file that could not be read back. */
export function applyEdit(book: Book, edit: Edit): Book {
  if ('game' in edit && !isSound(typed(edit.game, edit.now))) {
    throw new RangeError('The game is not possible.');
  }
  switch (edit.kind) {
    case 'add':
      return add(book, [typed(edit.game, edit.now)]);
    case 'correct': {
      const { id, game, now = 0 } = edit;
      const at = book.entries.findIndex((entry) => entry.id === id);
      // Another tab may have removed it, and what was just typed must not be lost.
      if (at < 0) return add(book, [typed(game, edit.now)]);
      const changed = laterThan(book.entries[at], now);
      const origin = originsOf(book.entries)[at];
      return { ...book, entries: book.entries.with(at, { ...typed(game, changed), origin, id }) };
    }
    case 'remove':
      return { ...book, entries: book.entries.filter(({ id }) => id !== edit.id) };
    case 'import': {
      const read = readRows(edit.bytes);
      if (!read.ok) throw new RangeError('The file cannot be read.');
      const games = newRows(book.entries, read.rows).map(
        ({ player, date, counts, format = edit.format }) => ({ player, date, counts, format }),
      );
      return { ...add(book, games), format: formatToShow(games, edit.format) };
    }
    case 'series':
      return { ...book, series: edit.series };
    case 'format':
      return { ...book, format: edit.format };
  }
}

/** Each of that player's games is corrected to the new name. */
export function renamed(book: Book, from: string, to: string, now: number): Book {
  const origins = originsOf(book.entries);
  const entries = book.entries.map((entry, at) =>
    playerKey(entry.player) === playerKey(from)
      ? { ...entry, player: to, origin: origins[at], changed: laterThan(entry, now) }
      : entry,
  );
  return { ...book, entries };
}
