// Points against one's own average. Averages are in hundredths, so that every sum is exact.
import type { PointRules } from '../club/club.ts';
import { gamesIn } from '../event/rows.ts';
import type { Round, Row } from '../event/types.ts';

/** As Sjoelvereniging Ede and Schijf '83 publish them. */
export const POINT_SYSTEMS = {
  overPar: { evenings: 5, renewal: 'each', decimals: 1, perGame: 0, overPar: 0, perPoint: 1 },
  perGame: { evenings: 10, renewal: 'block', decimals: 0, perGame: 2, overPar: 5, perPoint: 0 },
} as const satisfies Record<string, PointRules>;

export interface Played {
  games: number;
  total: number;
}

/** What an event needs of the evenings before it. */
export interface Handicaps {
  rules: PointRules;
  /** By member. */
  averages: Map<string, number>;
}

export interface AgainstPar {
  /** The total that the player's average makes of the games played. */
  par: number;
  points: number;
}

/** The average to beat after these evenings, oldest first. Undefined while there are too few. */
export function averageAfter(evenings: readonly Played[], rules: PointRules): number | undefined {
  const end = evenings.length - (rules.renewal === 'block' ? evenings.length % rules.evenings : 0);
  if (end < rules.evenings) return undefined;
  const counted = evenings.slice(end - rules.evenings, end);
  const sum = (of: keyof Played): number => counted.reduce((all, each) => all + each[of], 0);
  const step = [100, 10, 1][rules.decimals];
  return Math.floor((100 * sum('total')) / (step * sum('games'))) * step;
}

/** All of a row's games, the dropped ones too. */
export const playedIn = ({ games }: Row): Played => ({
  games: gamesIn(games.values()),
  total: [...games.values()].reduce((sum, { score }) => sum + score, 0),
});

/**
 * The prize for beating par takes all of the planned games, or a player could stop while ahead.
 * A total does not tell which of its games reached the average, so it earns nothing for those.
 */
export function againstPar(
  round: Round,
  row: Row,
  average: number,
  { perGame, overPar, perPoint }: PointRules,
): AgainstPar {
  const { games, total } = playedIn(row);
  const [par, singles] = [average * games, [...row.games.values()].filter((game) => !game.games)];
  const margin = 100 * total - par;
  const reached = singles.filter(({ score }) => 100 * score >= average).length;
  const prize = margin > 0 && row.games.size >= round.games ? overPar : 0;
  return { par: par / 100, points: (100 * (reached * perGame + prize) + margin * perPoint) / 100 };
}
