// What a player's games come to. `games` are oldest first.
import { grouped } from '../../worker/grouped.ts';
import { meanOf } from '../history/figures.ts';
import { whoPlayed } from '../history/selection.ts';
import type { FinishedGame } from '../results/history.ts';

/** Form is the mean of this many games. */
export const FORM_GAMES = 5;

export const gamesOf = (games: FinishedGame[], player: string): FinishedGame[] =>
  games.filter((game) => whoPlayed(game) === `player:${player}`);

export interface Form {
  /** The latest games of the kind that was played last, because other scores do not compare. */
  latest: FinishedGame[];
  mean: number;
  /** Against the games before those, once there are any. */
  change: number | null;
}

export function formOf(own: FinishedGame[]): Form | null {
  const last = own.at(-1);
  if (!last) return null;
  const latest = own
    .filter(({ rules, board }) => rules === last.rules && !board === !last.board)
    .slice(-2 * FORM_GAMES);
  const [mean, before] = [meanOf(latest.slice(-FORM_GAMES), 'score'), latest.slice(0, -FORM_GAMES)];
  return { latest, mean, change: before.length > 0 ? mean - meanOf(before, 'score') : null };
}

export interface Rivalry {
  /** Their latest game against the player. */
  rival: FinishedGame;
  won: number;
  drawn: number;
  lost: number;
}

/** A game's id is its match's seed, its place in that match, and its score. */
const partOfId = ({ id }: FinishedGame, part: number): string => id.split(':')[part];

/** In each match, the player's first game counts against each other seat's first, and so on. Most met first. */
export function rivalriesOf(games: FinishedGame[], player: string): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const match of grouped(games, (game) => partOfId(game, 0)).values()) {
    const inOrder = match.toSorted((a, b) => Number(partOfId(a, 1)) - Number(partOfId(b, 1)));
    const own = gamesOf(inOrder, player);
    const others = inOrder.filter((game) => !own.includes(game));
    for (const theirs of grouped(others, ({ who }) => JSON.stringify(who)).values()) {
      for (const [at, rival] of theirs.slice(0, own.length).entries()) {
        const rivalry = { won: 0, drawn: 0, lost: 0, ...rivalries.get(whoPlayed(rival)), rival };
        const lead = own[at].score - rival.score;
        rivalry[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
        rivalries.set(whoPlayed(rival), rivalry);
      }
    }
  }
  const met = ({ won, drawn, lost }: Rivalry): number => won + drawn + lost;
  return [...rivalries.values()].toSorted((a, b) => met(b) - met(a));
}
