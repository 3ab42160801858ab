// The discs that are in, laid out as sets.
import { dueIn } from '../../../worker/sjoel/fouls.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { State } from '../../../worker/sjoel/state.ts';

/** The compartment in which one more disc would complete a set, if there is one. */
export function completingGate(counts: readonly number[]): number | undefined {
  const fewest = Math.min(...counts);
  const gate = counts.indexOf(fewest);
  return gate === counts.lastIndexOf(fewest) ? gate : undefined;
}

/** Four counts a row: one row for each set that so many discs can make, and a last for all the rest. */
export function setRows(counts: readonly number[], discs: number): number[][] {
  const sets = Math.floor(discs / counts.length);
  return [
    ...Array.from({ length: sets }, (_, row) => counts.map((count) => Number(count > row))),
    counts.map((count) => Math.max(count - sets, 0)),
  ];
}

/** The counts that score the best, for as long as no disc has gone that they need. */
export function targetOf({ rules, counts, aside, over }: State): number[] | null {
  const { bestCounts } = RULE_SETS[rules];
  const fits = (most: number, at: number): boolean =>
    over ? counts[at] === most : counts[at] <= most;
  return aside === 0 && bestCounts?.every(fits) ? bestCounts : null;
}

/** In Switch the gate that is due, and otherwise one that would complete a set and spoil no target. */
export function litGate(state: State): number | undefined {
  const { rules, counts, over } = state;
  const { order } = RULE_SETS[rules];
  const gate = over ? undefined : order ? dueIn(counts, order) : completingGate(counts);
  return gate === undefined || targetOf(state)?.[gate] === counts[gate] ? undefined : gate;
}
