import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import type { FinishedGame } from '../results/history.ts';
import { meanOf } from './figures.ts';
import type { Rules } from './selection.ts';

export interface Point {
  at: number;
  score: number;
}

export interface Trend {
  rules: Rules;
  /** Rounded, because the games seldom share out evenly. */
  gamesPerPoint: number;
  points: Point[];
}

/** More than this is a blur on a phone. */
export const MOST_POINTS = 50;

/** A line for each rule set, because their scores do not compare. `games` are oldest first. */
export function trendsOf(games: FinishedGame[]): Trend[] {
  return SCORED.flatMap((rules) => {
    const own = games.filter((game) => game.rules === rules);
    if (own.length === 0) return [];
    const length = Math.ceil(own.length / Math.ceil(own.length / MOST_POINTS));
    const edge = (point: number): number => Math.floor((point * own.length) / length);
    const points = Array.from({ length }, (_, point) => {
      const run = own.slice(edge(point), edge(point + 1));
      return { at: meanOf(run, 'playedAt'), score: meanOf(run, 'score') };
    });
    return { rules, gamesPerPoint: Math.round(own.length / length), points };
  });
}
