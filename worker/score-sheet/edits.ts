import { isSound, type Book, type Game } from './book.ts';
import { fits, type Format } from './formats.ts';
import { playerKey } from '../players.ts';
import { readRows } from './read.ts';
import type { SheetRow } from './row.ts';

export type Edit =
  | { kind: 'add'; game: Game }
  | { kind: 'correct'; id: number; game: Game }
  | { kind: 'remove'; id: number }
  | { kind: 'import'; bytes: Uint8Array; format: Format }
  | { kind: 'series'; series: Book['series'] }
  | { kind: 'format'; format: Format };

const keyOf = ({ player, date, counts }: Omit<Game, 'format'>): string =>
  `${date} ${counts.join()} ${playerKey(player)}`;

/** Each game on the sheet answers for one row only, so a game that was played twice is kept twice. */
export function newRows<Row extends Omit<Game, 'format'>>(book: Book, rows: Row[]): Row[] {
  const unmatched = new Map<string, number>();
  for (const key of book.entries.map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return rows.filter((row) => {
    const key = keyOf(row);
    const left = unmatched.get(key) ?? 0;
    if (left > 0) unmatched.set(key, left - 1);
    return left === 0;
  });
}

/** A file names no format, so its games take the one that is chosen, if they all fit it. */
export function formatFor(rows: SheetRow[], chosen: Format): Format {
  const allFit = (format: Format): boolean => rows.every(({ counts }) => fits(counts, format));
  return ([chosen, 'classic'] as const).find(allFit) ?? 'federation';
}

function add(book: Book, games: Game[]): Book {
  const added = games.map((game, at) => ({ ...game, id: book.nextId + at }));
  return { ...book, nextId: book.nextId + added.length, entries: book.entries.concat(added) };
}

/** @throws RangeError for a game or a file that could not be read back. */
export function applyEdit(book: Book, edit: Edit): Book {
  if ('game' in edit && !isSound(edit.game)) throw new RangeError('The game is not possible.');
  switch (edit.kind) {
    case 'add':
      return add(book, [edit.game]);
    case 'correct': {
      const { id, game } = edit;
      // Another tab may have removed it, and what was just typed must not be lost.
      if (!book.entries.some((entry) => entry.id === id)) return add(book, [game]);
      return {
        ...book,
        entries: book.entries.map((old) => (old.id === id ? { ...game, id } : old)),
      };
    }
    case 'remove':
      return { ...book, entries: book.entries.filter(({ id }) => id !== edit.id) };
    case 'import': {
      const read = readRows(edit.bytes);
      if (!read.ok) throw new RangeError('The file cannot be read.');
      const { format } = edit;
      const games = newRows(book, read.rows).map(({ player, date, counts }) => {
        return { player, date, counts, format };
      });
      return { ...add(book, games), format };
    }
    case 'series':
      return { ...book, series: edit.series };
    case 'format':
      return { ...book, format: edit.format };
  }
}
