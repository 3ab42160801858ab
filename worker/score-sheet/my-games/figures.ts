// What one player's games come to. Averages are whole hundredths, so that the figures shown add up.
import { grouped } from '../../grouped.ts';
import { discsOf } from '../formats.ts';
import { isPerfect, type Game } from './game.ts';

const MOST_RECENT = 10;

export interface Average {
  games: number;
  hundredths: number;
}

export const sumOf = (values: number[]): number => values.reduce((sum, each) => sum + each, 0);

/** Of one value or more. */
export const averageOf = (values: number[]): Average => ({
  games: values.length,
  hundredths: Math.round((100 * sumOf(values)) / values.length),
});

export const averageScore = (games: Game[]): Average => averageOf(games.map(({ score }) => score));

/** Games of 20 discs and of 30 do not compare. */
export const byDiscs = <Each extends Game>(games: Each[]): Map<number, Each[]> =>
  grouped(games, ({ format }) => discsOf(format));

export interface Figures {
  average: Average;
  best: number;
  perfect: number;
  /** Of the games in which it was noted. */
  firstRound: Average | null;
  /** The later half of the games, and ten at most, against all before them. One game has no form. */
  form: { recent: Average; earlier: Average } | null;
}

/** `games` are one or more, oldest first, and all have the same number of discs. */
export function figuresOf(games: Game[]): Figures {
  const firstRounds = games.flatMap(({ firstRound }) => firstRound ?? []);
  const recent = Math.min(MOST_RECENT, Math.floor(games.length / 2));
  return {
    average: averageScore(games),
    best: games.reduce((best, { score }) => Math.max(best, score), 0),
    perfect: games.filter(isPerfect).length,
    firstRound: firstRounds.length > 0 ? averageOf(firstRounds) : null,
    form:
      recent > 0
        ? {
            recent: averageScore(games.slice(-recent)),
            earlier: averageScore(games.slice(0, -recent)),
          }
        : null,
  };
}
