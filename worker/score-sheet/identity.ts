// When two games are the same game.
import { playerKey } from '../players.ts';
import type { Entry, Game } from './book.ts';
import type { Format } from './formats.ts';

type Played = Omit<Game, 'format'> & { format?: Format };

const keyOf = ({ player, date, counts }: Played): string =>
  `${date} ${counts.join()} ${playerKey(player)}`;

/** Each game answers for one row only, so a game that was played twice is kept twice. */
export function newRows<Row extends Played>(games: Game[], rows: Row[]): Row[] {
  const unmatched = new Map<string, Format[]>();
  for (const game of games) {
    const key = keyOf(game);
    const twins = unmatched.get(key);
    if (twins) twins.push(game.format);
    else unmatched.set(key, [game.format]);
  }
  // Rows of the same format go first, so that of twins in two formats the right one is left.
  const rest = rows.filter((row) => {
    const twins = row.format && unmatched.get(keyOf(row));
    const at = twins && row.format ? twins.lastIndexOf(row.format) : -1;
    if (at >= 0) twins?.splice(at, 1);
    return at < 0;
  });
  return rest.filter((row) => unmatched.get(keyOf(row))?.pop() === undefined);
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
