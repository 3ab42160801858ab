// The discs that Switch and No sides take off the board after a slide.
import type { Disc } from './board.ts';
import { compartmentOf, countIn } from './line.ts';
import type { RuleSet } from './rule-sets.ts';

/** The first in the order of those that hold the fewest. So one that lost a disc is due again. */
export const dueIn = (counts: readonly number[], order: readonly number[]): number =>
  order.reduce((due, each) => (counts[each] < counts[due] ? each : due));

/** Discs that go in on one slide count in whichever order suits them. */
function outOfOrder(
  before: readonly Disc[],
  lying: readonly Disc[],
  ruleSet: RuleSet,
  order: readonly number[],
): number[] {
  const counts = countIn(lying, ruleSet);
  const kept = countIn(before, ruleSet).map((count, at) => Math.min(count, counts[at]));
  for (let due = dueIn(kept, order); kept[due] < counts[due]; due = dueIn(kept, order)) kept[due]++;
  const isNewIn = (compartment: number, disc: number): boolean =>
    compartmentOf(lying[disc], ruleSet) === compartment &&
    (disc >= before.length || compartmentOf(before[disc], ruleSet) !== compartment);
  return counts.flatMap((count, compartment) =>
    count === kept[compartment]
      ? []
      : [...lying.keys()]
          .filter((disc) => isNewIn(compartment, disc))
          // Nearest the gate first, and of a stack the top.
          .toSorted((a, b) => lying[a].x - lying[b].x || b - a)
          .slice(0, count - kept[compartment]),
  );
}

const NONE: readonly number[] = [];

/** Indices in `lying`. `railed` has a bit for each disc that met a side rail before the bar. */
export function foulsOf(
  before: readonly Disc[],
  lying: readonly Disc[],
  railed: number,
  ruleSet: RuleSet,
): readonly number[] {
  if (ruleSet.order) return outOfOrder(before, lying, ruleSet, ruleSet.order);
  return ruleSet.allowsRails ? NONE : [...lying.keys()].filter((disc) => railed & (1 << disc));
}
