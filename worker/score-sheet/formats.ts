import { RULE_SETS } from '../sjoel/rule-sets.ts';
import { bestWith, pointsFor } from '../sjoel/score.ts';

/** The rules that are played on real boards. */
export const FORMATS = ['classic', 'federation', '20-2'] as const;
export type Format = (typeof FORMATS)[number];

export const discsOf = (format: Format): number => RULE_SETS[format].discs;

export const FORMAT_NAMES: Record<Format, string> = {
  classic: 'Classic',
  federation: 'Federation',
  '20-2': '20-2',
};

/** The only counts with which 30 discs make 148. */
const PERFECT = [7, 7, 9, 7];
const MOST_BONUS_DISCS = 2;

export const discsIn = (counts: readonly number[]): number =>
  counts.reduce((sum, count) => sum + count, 0);

/** Two bonus discs cannot complete an eighth set, so the usual sum gives each its own value. */
export function fits(counts: readonly number[], format: Format): boolean {
  const extra = discsIn(counts) - discsOf(format);
  if (extra <= 0) return true;
  const perfect = PERFECT.every((count, compartment) => counts[compartment] >= count);
  return format === 'federation' && perfect && extra <= MOST_BONUS_DISCS;
}

function totalsWith(discs: number): Set<number> {
  const totals = new Set<number>();
  for (let twos = 0; twos <= discs; twos++)
    for (let threes = 0; twos + threes <= discs; threes++)
      for (let fours = 0; twos + threes + fours <= discs; fours++)
        for (let ones = 0; twos + threes + fours + ones <= discs; ones++)
          totals.add(pointsFor([twos, threes, fours, ones]));
  return totals;
}

const totals: Record<number, Set<number>> = {};

export const bestIn = (format: Format): number => RULE_SETS[format].best;

/** Not every total below the best can be made: 20 discs give no 97, 98 or 99. */
export function canTotal(score: number, format: Format): boolean {
  const discs = discsOf(format);
  // Two bonus discs make every number from 1 to 8.
  if (score > bestWith(discs)) return score <= bestIn(format);
  return (totals[discs] ??= totalsWith(discs)).has(score);
}

/** Whether so many games can add up to a score. */
export function canAddUp(score: number, games: number, format: Format): boolean {
  if (games === 1) return canTotal(score, format);
  const best = bestIn(format);
  for (let first = Math.min(score, best); first >= 0; first--) {
    if (score - first > (games - 1) * best) return false;
    if (canTotal(first, format) && canAddUp(score - first, games - 1, format)) return true;
  }
  return false;
}

/** One game's outcome. `counts` are those of the 2, the 3, the 4 and the 1, or null if only the total is known. */
export interface Result {
  score: number;
  counts: number[] | null;
  /** How many games the score is the total of. Absent for a single game. */
  games?: number;
}

/** A total of 0 can be made in only one way. */
export const totalOnly = (score: number): Result => ({
  score,
  counts: score === 0 ? [0, 0, 0, 0] : null,
});

export const isPossible = ({ score, counts, games = 1 }: Result, format: Format): boolean =>
  counts ? fits(counts, format) && pointsFor(counts) === score : canAddUp(score, games, format);
