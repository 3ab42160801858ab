// When two games are the same game.
import { playerKey } from '../players.ts';
import type { Entry, Game } from './book.ts';
import type { Format } from './formats.ts';

type Played = Omit<Game, 'format'> & { format?: Format };

const keyOf = ({ player, date, counts }: Played): string =>
  `${date} ${counts.join()} ${playerKey(player)}`;

/** Uses up one of `key`, if any is left. */
function take(left: Map<string, number>, key: string): boolean {
  const count = left.get(key) ?? 0;
  if (count > 0) left.set(key, count - 1);
  return count > 0;
}

/** Each game answers for one row only, so a game that was played twice is kept twice. */
export function newRows<Row extends Played>(games: Game[], rows: Row[]): Row[] {
  if (games.length === 0) return rows;
  const left = new Map<string, number>();
  for (const game of games) {
    const key = keyOf(game);
    for (const each of [key, `${game.format} ${key}`]) left.set(each, (left.get(each) ?? 0) + 1);
  }
  // Rows of the same format go first, so that of twins in two formats the right one is left.
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .filter(
      ({ row, key }) => !(row.format && take(left, `${row.format} ${key}`) && take(left, key)),
    )
    .filter(({ key }) => !take(left, key))
    .map(({ row }) => row);
}

/**
 * What each game is known by on every device: when it was typed, what it first said, and its number
 * among its twins. An `id` will not do, as each device gives its own. Only a corrected game needs
 * to store this, so games of version 1 and imported games have one too.
 */
export function originsOf(entries: Entry[]): string[] {
  const taken = new Set(entries.map(({ origin }) => origin));
  const twins = new Map<string, number>();
  return entries.map((entry) => {
    if (entry.origin !== undefined) return entry.origin;
    const first = `${entry.changed ?? 0} ${entry.format} ${keyOf(entry)}`;
    let twin = twins.get(first) ?? 0;
    while (taken.has(`${first} ${twin}`)) twin++;
    twins.set(first, twin + 1);
    return `${first} ${twin}`;
  });
}
