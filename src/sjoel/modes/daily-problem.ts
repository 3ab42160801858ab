// Each day's board and medal scores, from the search worker. They never change, so each is asked for once.
import { signal } from '@preact/signals';
import type { Problem } from '../../../worker/sjoel/computer/day.ts';
import type { ScoredName } from '../../../worker/sjoel/rule-sets.ts';
import { boardOfDay } from '../../results/conditions.ts';
import type { DayResult } from '../../results/days.ts';
import { medalFor, type Medal } from '../../results/medal.tsx';
import { searcher } from '../../shell/play/searcher.ts';
import { formOf } from './daily-form.ts';

const known = signal(new Map<string, Problem>());
const underWay = new Map<string, Promise<Problem>>();

const keyOf = (date: string, rules: ScoredName): string => `${date} ${rules}`;

export async function problemOf(date: string, rules: ScoredName): Promise<Problem> {
  const key = keyOf(date, rules);
  const had = known.peek().get(key) ?? underWay.get(key);
  if (had) return had;
  const asked = searcher.call(async (search) => search.problemOn(rules, boardOfDay(date)));
  underWay.set(key, asked);
  const problem = await asked.finally(() => underWay.delete(key));
  known.value = new Map(known.peek()).set(key, problem);
  return problem;
}

/** Undefined if the worker cannot be had. A day is played and kept all the same. */
export const problemIfAny = (date: string, rules: ScoredName): Promise<Problem | undefined> =>
  problemOf(date, rules).catch(() => undefined);

/** For a component, which is drawn again when it comes. */
export function problemNow(date: string, rules: ScoredName): Problem | undefined {
  void problemIfAny(date, rules);
  return known.value.get(keyOf(date, rules));
}

/**
 * The same for a calendar. A result of an earlier release names no medal, and those are found one
 * after another, so that no other search waits behind a month of them.
 */
export function medalNow(date: string, result: DayResult): Medal | null {
  if (result.medal !== undefined) return result.medal;
  const rules = formOf(date, { result });
  const problem = known.value.get(keyOf(date, rules));
  if (!problem && underWay.size === 0) void problemIfAny(date, rules);
  return problem ? medalFor(result.score, problem.medals) : null;
}
