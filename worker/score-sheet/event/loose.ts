// Games that belong to no planned event. Those of one day, with one number of discs, are an event of their own.
import { playerKey } from '../../players.ts';
import { grouped } from '../../grouped.ts';
import { emptyEvent, loosePlan, occasionKey, type Binder } from './binder.ts';
import { cellKey, type Cell, type ClubEvent, type Game } from './event.ts';
import { corrected, originsOf, wasTyped } from './identity.ts';
import { withGames, type Unplaced } from './placing.ts';

export type LooseGame = Pick<
  Game,
  'player' | 'format' | 'score' | 'counts' | 'changed' | 'casual'
> & {
  date: string;
};

const dayOf = ({ date, format }: LooseGame): string => occasionKey({ name: '', date, format });

/** Gives the key of the last day that it added to. */
export function addLoose(binder: Binder, games: readonly LooseGame[]): string {
  let key = '';
  for (const day of grouped(games, dayOf).values()) {
    const plan = loosePlan(day[0].date, day[0].format);
    key = binder.find(plan) ?? binder.add(emptyEvent(plan));
    const event = binder.get(key);
    // Once a day's typed games have been said to count, so does the next.
    const isCounted = event.games.some((game) => !game.casual && wasTyped(game));
    const unplaced = day.map(({ player, format, score, counts, changed, casual }): Unplaced => {
      const game = { player, round: 'main', format, score, counts, changed } as const;
      return casual && !isCounted ? { ...game, casual } : game;
    });
    binder.set(key, withGames(event, unplaced));
  }
  return key;
}

/** The player's later games move up, and a player who has no other goes too. */
function without(event: ClubEvent, cell: Cell): ClubEvent {
  const games = event.games
    .filter((game) => cellKey(game) !== cellKey(cell))
    .map((game) =>
      game.player === cell.player && game.round === cell.round && game.number > cell.number
        ? { ...game, number: game.number - 1 }
        : game,
    );
  const stays = games.some(({ player }) => player === cell.player);
  const entrants = event.entrants.filter(({ name }) => stays || name !== cell.player);
  return { ...event, entrants, games };
}

export function removeLoose(binder: Binder, key: string, cell: Cell): void {
  const event = without(binder.get(key), cell);
  if (event.games.length + event.moved.length + event.inbox.clashes.length === 0)
    binder.remove(key);
  else binder.set(key, event);
}

/** Gives the key of the day on which the game ends up. */
export function correctLoose(
  binder: Binder,
  key: string,
  cell: Cell,
  game: LooseGame,
  now: number,
): string {
  const event = binder.events.get(key);
  const at = event?.games.findIndex((each) => cellKey(each) === cellKey(cell)) ?? -1;
  // Another window may have removed it, and what was just typed must not be lost.
  if (!event || at < 0) return addLoose(binder, [{ ...game, changed: now, casual: true }]);
  if (occasionKey(event.plan) !== dayOf(game)) {
    binder.set(key, {
      ...without(event, cell),
      moved: [...event.moved, originsOf(event.games)[at]],
    });
    return addLoose(binder, [{ ...game, changed: now, casual: event.games[at].casual }]);
  }
  const { player, format, score, counts } = game;
  const change = (each: Game): Partial<Game> | false =>
    each === event.games[at] && { format, score, counts };
  const games = corrected(event.games, change, now);
  if (playerKey(player) === playerKey(cell.player)) {
    const spelt = (name: string): string => (name === cell.player ? player : name);
    const entrants = event.entrants.map((each) => ({ ...each, name: spelt(each.name) }));
    const respelt = games.map((each) => ({ ...each, player: spelt(each.player) }));
    binder.set(key, withGames({ ...event, entrants, games: respelt }, []));
  } else {
    binder.set(key, withGames(without(event, cell), [{ ...games[at], player, number: undefined }]));
  }
  return key;
}
