import { RULE_SETS } from '../sjoel/rule-sets.ts';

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
