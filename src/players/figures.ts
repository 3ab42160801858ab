// What a player's games come to. `games` are oldest first.
import { grouped } from '../../worker/grouped.ts';
import { meanOf } from '../history/figures.ts';
import { whoPlayed } from '../history/selection.ts';
import { players } from '../results/device.ts';
import { placeOfGame, type FinishedGame, type MatchRecord } from '../results/history.ts';

/** Form is the mean of this many games. */
export const FORM_GAMES = 5;

export const gamesOf = (games: FinishedGame[], player: string, known = players): FinishedGame[] =>
  games.filter((game) => whoPlayed(game, known) === `player:${player}`);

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

/**
 * Each game counts against those of the other seats in its leg. Most met first. A match from before
 * the slides were kept has no record, and has a seat for each who played in it.
 */
export function rivalriesOf(
  games: FinishedGame[],
  records: Map<string, MatchRecord>,
  player: string,
  known = players,
): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  const indexOf = ({ id }: FinishedGame): number => placeOfGame(id).index;
  for (const [seed, all] of grouped(games, ({ id }) => placeOfGame(id).match)) {
    const record = records.get(seed);
    const seats = record?.seats.length ?? new Set(all.map(({ who }) => who.name)).size;
    // Who won is as the match had it, so with any head start.
    const pointsOf = (game: FinishedGame): number =>
      game.score + (record?.seats[indexOf(game) % seats].headStart ?? 0);
    const counting = all.filter(
      (game) => !game.isApart && game.score === (record?.results[indexOf(game)] ?? game).score,
    );
    for (const leg of grouped(counting, (game) => Math.floor(indexOf(game) / seats)).values()) {
      const own = gamesOf(leg, player, known);
      for (const rival of leg.filter((game) => !own.includes(game))) {
        for (const lead of own.map((game) => pointsOf(game) - pointsOf(rival))) {
          const key = whoPlayed(rival, known);
          const rivalry = { won: 0, drawn: 0, lost: 0, ...rivalries.get(key), rival };
          rivalry[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
          rivalries.set(key, rivalry);
        }
      }
    }
  }
  const met = ({ won, drawn, lost }: Rivalry): number => won + drawn + lost;
  return [...rivalries.values()].toSorted((a, b) => met(b) - met(a));
}
