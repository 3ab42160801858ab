import { pointsFor } from '../sjoel/score.ts';
import type { Game } from './book.ts';
import { playerKey, ranked } from '../players.ts';

export interface Standing {
  place: number;
  player: string;
  games: number;
  total: number;
  average: number;
}

/** Each player's games, oldest first, fall into series of `length`. Their latest series is ranked. */
export function standings(games: readonly Game[], length: number): Standing[] {
  const players = new Map<string, Omit<Standing, 'place' | 'average'>>();
  for (const { player, counts } of games) {
    const key = playerKey(player);
    const series = players.get(key) ?? { player, games: 0, total: 0 };
    if (series.games === length) series.games = series.total = 0;
    series.games++;
    series.total += pointsFor(counts);
    players.set(key, series);
  }
  return ranked([...players.values()]).map((series) => ({
    ...series,
    average: series.total / series.games,
  }));
}
