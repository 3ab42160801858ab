// When two games are the same game.
import { playerKey } from '../../players.ts';
import type { Format, Result } from '../formats.ts';
import { grouped } from '../../grouped.ts';
import type { Game } from './event.ts';

type Played = Result & Pick<Game, 'player' | 'round'> & { format?: Format };

const keyOf = ({ player, round, score }: Played): string =>
  `${round} ${score} ${playerKey(player)}`;

/** Each game answers for one row only, so a game that was played twice is kept twice. */
export function newRows<Row extends Played>(games: readonly Played[], rows: Row[]): Row[] {
  if (games.length === 0) return rows;
  const left = grouped(games, keyOf);
  const unmatched = (all: Row[], isSame: (game: Played, row: Row) => boolean): Row[] =>
    all.filter((row) => {
      const twins = left.get(keyOf(row)) ?? [];
      const at = twins.findLastIndex((game) => isSame(game, row));
      if (at >= 0) twins.splice(at, 1);
      return at < 0;
    });
  const sameCounts = (game: Played, row: Row): boolean => `${game.counts}` === `${row.counts}`;
  // The closest matches go first, so that of unequal twins the right one is left.
  return [
    (game: Played, row: Row) => sameCounts(game, row) && game.format === row.format,
    sameCounts,
    (game: Played, row: Row) => !game.counts || !row.counts,
  ].reduce(unmatched, rows);
}

/**
 * What each game is known by on every device: when it was typed, what it first said, and its number
 * among its twins. Its cell will not do, as each device fills its own. Only a corrected game needs
 * to store this, so imported games have one too.
 */
export function originsOf(games: readonly Game[]): string[] {
  const taken = new Set(games.map(({ origin }) => origin));
  const twins = new Map<string, number>();
  return games.map((game) => {
    if (game.origin !== undefined) return game.origin;
    const first = `${game.changed ?? 0} ${game.counts} ${keyOf(game)}`;
    let twin = twins.get(first) ?? 0;
    while (taken.has(`${first} ${twin}`)) twin++;
    twins.set(first, twin + 1);
    return `${first} ${twin}`;
  });
}

/** A correction is later than what it corrects, whatever the clock says. */
export const laterThan = ({ changed = 0 }: { changed?: number }, now: number): number =>
  Math.max(now, changed + 1);

/** The games, with `change` made to those for which it gives one. They stay the same games, and no later. */
export function relabelled(
  games: readonly Game[],
  change: (game: Game) => Partial<Game> | false,
): Game[] {
  const changes = games.map(change);
  // An origin depends only on the game's twins, which have its score, and on origins that are taken.
  const scores = new Set(games.filter((_, at) => changes[at]).map(({ score }) => score));
  const related = games.filter(({ score, origin }) => scores.has(score) || origin !== undefined);
  const origins = new Map(originsOf(related).map((origin, at) => [related[at], origin]));
  return games.map((game, at) =>
    changes[at] ? { ...game, ...changes[at], origin: origins.get(game) } : game,
  );
}

/** The same for a change of score, which stands over what other devices have of that game. */
export const corrected = (
  games: readonly Game[],
  change: (game: Game) => Partial<Game> | false,
  now: number,
): Game[] =>
  relabelled(games, (game) => {
    const made = change(game);
    if (!made) return false;
    const earlier = [...(game.earlier ?? []), game.changed ?? 0];
    return { ...made, changed: laterThan(game, now), earlier };
  });

/** An origin begins with when the game was typed, and one from a file never was. */
export const wasTyped = ({ changed = 0, origin }: Game): boolean =>
  origin === undefined ? changed > 0 : !origin.startsWith('0 ');
