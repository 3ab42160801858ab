// Puts games on an event's grid.
import { playerKey } from '../../players.ts';
import { cellKey, lastNumber, MOST_PLANNED, newEntrant } from './event.ts';
import type { ClubEvent, Entrant, Game } from './event.ts';

/** A game that may not know its column. */
export type Unplaced = Omit<Game, 'number'> & { number?: number };

/**
 * Adds the games, and those of their players who are not entered yet. A game whose cell is taken, or
 * that has none, goes after its player's last. The plan grows to hold them.
 */
export function withGames(event: ClubEvent, more: readonly Unplaced[]): ClubEvent {
  const entrants = new Map<string, Entrant>(
    event.entrants.map((entrant) => [playerKey(entrant.name), entrant]),
  );
  const games: Game[] = [];
  const [taken, ends] = [new Set<string>(), new Map<string, number>()];
  const put = (game: Game): void => {
    const row = `${game.round} ${game.player}`;
    ends.set(row, Math.max(ends.get(row) ?? 0, game.number));
    taken.add(cellKey(game));
    games.push(game);
  };
  for (const game of event.games) put(game);
  for (const game of more) {
    const { round, number = 0 } = game;
    const key = playerKey(game.player);
    const entrant = entrants.get(key) ?? newEntrant(game.player);
    entrants.set(key, round === 'final' ? { ...entrant, finalist: true } : entrant);
    const player = entrant.name;
    const isFree = number > 0 && !taken.has(cellKey({ player, round, number }));
    put({ ...game, player, number: isFree ? number : (ends.get(`${round} ${player}`) ?? 0) + 1 });
  }
  return fitted({ ...event, entrants: [...entrants.values()], games });
}

/** Someone who is entered by a name that another has had gets an id of their own. No name's key has a line break. */
function withOwnIds(entrants: Entrant[]): Entrant[] {
  const taken = new Set(entrants.flatMap(({ ids = [] }) => ids));
  if (taken.size === 0) return entrants;
  return entrants.map((entrant) => {
    let id = playerKey(entrant.name);
    if (entrant.ids || !taken.has(id)) return entrant;
    while (taken.has(id)) id += '\n';
    return { ...entrant, ids: [id] };
  });
}

/** Whether an entrant came after another of that name. */
export const isSuccessor = ({ ids }: Entrant): boolean => Boolean(ids?.[0].endsWith('\n'));

/** With a plan that has room for all of the event's games and classes. */
export function fitted(event: ClubEvent): ClubEvent {
  const { plan, entrants, games } = event;
  const finalists = entrants.filter(({ finalist }) => finalist).length;
  const final = plan.final ?? { size: finalists, games: 1, byClass: false };
  const grown = (planned: number, round: Game['round']): number =>
    Math.min(Math.max(planned, lastNumber(games, round)), MOST_PLANNED);
  return {
    ...event,
    entrants: withOwnIds(entrants),
    plan: {
      ...plan,
      games: plan.games && grown(plan.games, 'main'),
      format: games.some(({ format }) => format === 'federation') ? 'federation' : plan.format,
      classes: [...new Set([...plan.classes, ...entrants.map((each) => each.class)])].filter(
        Boolean,
      ),
      final: finalists > 0 ? { ...final, games: grown(final.games, 'final') } : null,
    },
  };
}
