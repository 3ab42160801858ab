// How likely a player is to have a score, going by the table's other scores.
import { BEST_SCORE, isScore } from './cells.ts';

/** Scores this close are about as likely as each other. */
const NEAR = 10;

/** Gives the chance of a score that a cell could show for a figure, which may be rounded either way. */
export function chanceAmong(scores: number[]): (figure: number) => number {
  const counts = Array.from({ length: BEST_SCORE + 1 }, () => 0);
  const games = scores.filter((score) => Number.isInteger(score) && isScore(score));
  for (const score of games) counts[score]++;
  const chances = counts.map((count, score) => {
    const near = counts.slice(Math.max(score - NEAR, 0), score + NEAR + 1);
    const spread = near.reduce((sum, each) => sum + each) / near.length;
    // Good players have the same few scores again and again. Two of them may be the very ones in doubt.
    return Math.max(spread, count - 2) / games.length;
  });
  const of = (score: number): number => chances[score] ?? 0;
  return (figure) =>
    of(Math.floor(figure)) + (Number.isInteger(figure) ? 0 : of(Math.ceil(figure)));
}
