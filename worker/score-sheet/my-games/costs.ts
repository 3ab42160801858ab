// What each compartment costs: a game's loss against the best game, shared in proportion to the
// discs that each compartment is short of that game.
import { VALUES } from '../../sjoel/board.ts';
import { bestWith } from '../../sjoel/score.ts';
import { averageOf, sumOf, type Average } from './figures.ts';
import type { Game } from './game.ts';

export interface Costs {
  best: number;
  bestCounts: number[];
  /** The points lost a game. Bonus discs make up for no other game's loss. */
  loss: Average;
  /** Hundredths of a point a game, from the left. They add up to the loss. */
  parts: number[];
  /** The discs in each compartment. */
  counts: Average[];
}

/** All the sets that the discs make, and the rest in the 4. */
const bestCountsWith = (discs: number): number[] =>
  VALUES.map((value) => Math.floor(discs / 4) + (value === 4 ? discs % 4 : 0));

/** Whole numbers that add up to `total`: those with the largest remainders are rounded up. */
function roundedTo(total: number, exact: number[]): number[] {
  const parts = exact.map(Math.floor);
  const order = [...parts.keys()].toSorted((a, b) => exact[b] - parts[b] - (exact[a] - parts[a]));
  for (const at of order.slice(0, total - sumOf(parts))) parts[at]++;
  return parts;
}

/** Null if none of the games has counts. All were played with `discs`. */
export function costsOf(games: Game[], discs: number): Costs | null {
  const counted = games.flatMap(({ score, counts }) => (counts ? [{ score, counts }] : []));
  if (counted.length === 0) return null;
  const [best, bestCounts] = [bestWith(discs), bestCountsWith(discs)];
  const losses = counted.map(({ score }) => Math.max(0, best - score));
  const shares = counted.map(({ counts }, game) => {
    const short = counts.map((count, at) => Math.max(0, bestCounts[at] - count));
    return short.map((each) => each && (losses[game] * each) / sumOf(short));
  });
  const loss = averageOf(losses);
  const exact = VALUES.map((_, at) => (100 * sumOf(shares.map((each) => each[at]))) / loss.games);
  return {
    best,
    bestCounts,
    loss,
    parts: roundedTo(loss.hundredths, exact),
    counts: VALUES.map((_, at) => averageOf(counted.map(({ counts }) => counts[at]))),
  };
}
