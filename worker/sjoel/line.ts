import { RADIUS, type Disc } from './board.ts';
import { RULE_SETS, type RuleSet } from './rule-sets.ts';

export const OUT = -1;

/** The compartment that a disc is in, or OUT. Its trailing edge must be on or past the line. */
export function compartmentOf({ x, y }: Disc, ruleSet: RuleSet = RULE_SETS.classic): number {
  const { line } = ruleSet;
  if (x < line + RADIUS) return OUT;
  const { gateCentres, compartmentWidth } = ruleSet.board;
  for (let compartment = 0; compartment < 4; compartment++) {
    if (Math.abs(y - gateCentres[compartment]) <= compartmentWidth / 2) return compartment;
  }
  return OUT;
}

export function countIn(discs: readonly Disc[], ruleSet: RuleSet): number[] {
  const counts = [0, 0, 0, 0];
  for (let index = 0; index < discs.length; index++) {
    const compartment = compartmentOf(discs[index], ruleSet);
    if (compartment !== OUT) counts[compartment]++;
  }
  return counts;
}
