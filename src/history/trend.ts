import { grouped } from '../../worker/grouped.ts';
import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import type { FinishedGame } from '../results/history.ts';
import { meanOf } from './figures.ts';
import { whoPlayed, type Rules } from './selection.ts';

export interface Point {
  at: number;
  score: number;
}

export interface Trend {
  who: FinishedGame['who'];
  rules: Rules;
  games: number;
  points: Point[];
}

/** More than this is a blur on a phone. */
export const MOST_POINTS = 50;

/** A line for each person and rule set, because other scores do not compare. `games` are oldest first. */
export function trendsOf(games: FinishedGame[]): Trend[] {
  const lines = [...grouped(games, (game) => whoPlayed(game)).values()].flatMap((own) =>
    SCORED.map((rules) => own.filter((game) => game.rules === rules)),
  );
  return lines.flatMap((own) => {
    if (own.length === 0) return [];
    const length = Math.ceil(own.length / Math.ceil(own.length / MOST_POINTS));
    const edge = (point: number): number => Math.floor((point * own.length) / length);
    const points = Array.from({ length }, (_, point) => {
      const run = own.slice(edge(point), edge(point + 1));
      return { at: meanOf(run, 'playedAt'), score: meanOf(run, 'score') };
    });
    return { who: own[0].who, rules: own[0].rules, games: own.length, points };
  });
}

/** ms. The marks on a shorter axis would all say the same minute. */
const SHORTEST_SPAN = 600_000;

/** From the first point to the last, or as much more on both sides as an axis needs. */
export function spanOf(trends: Pick<Trend, 'points'>[]): [from: number, to: number] {
  const times = trends.flatMap(({ points }) => points.map(({ at }) => at));
  const [from, to] = [Math.min(...times), Math.max(...times)];
  const margin = Math.max(SHORTEST_SPAN - (to - from), 0) / 2;
  return [from - margin, to + margin];
}
