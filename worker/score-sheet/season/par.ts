// Points against one's own average. Averages are in hundredths, so that every sum is exact.
import type { PointRules } from './club.ts';

export interface Played {
  games: number;
  total: number;
}

/** What an event needs of the evenings before it. */
export interface Handicaps {
  rules: PointRules;
  /** By player key. */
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

/** The prize for beating par takes all of the `planned` games, or a player could stop while ahead. */
export function againstPar(
  scores: readonly number[],
  average: number,
  { perGame, overPar, perPoint }: PointRules,
  planned: number,
): AgainstPar {
  const par = average * scores.length;
  const margin = 100 * scores.reduce((sum, score) => sum + score, 0) - par;
  const reached = scores.filter((score) => 100 * score >= average).length;
  const prize = margin > 0 && scores.length >= planned ? overPar : 0;
  return { par: par / 100, points: (100 * (reached * perGame + prize) + margin * perPoint) / 100 };
}
