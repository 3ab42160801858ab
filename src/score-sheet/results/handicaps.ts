// The targets of an event's players, kept up to date while a page is open.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { rulesOf } from '../../../worker/score-sheet/club/club.ts';
import { planOf } from '../../../worker/score-sheet/event/event.ts';
import type { Stored } from '../../../worker/score-sheet/kept.ts';
import { isSameList } from '../../../worker/score-sheet/same.ts';
import type { Handicaps } from '../../../worker/score-sheet/season/par.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { answerTo, events } from '../device.ts';
import { orSay, sheetWorker } from '../sheet-worker.ts';

type Watched = ReadonlySignal<Handicaps | undefined>;

/** What is stored, but it does not change with the event's own scores, on which no target depends. Null without points. */
function groundsOf(key: string): ReadonlySignal<Stored | null> {
  let last: { stored: Stored; marks: unknown[] } | undefined;
  return computed(() => {
    const stored = events.stored.value;
    const sheet = new Sheet(stored);
    if (!rulesOf(sheet.club).points) return null;
    const marks = Object.entries(stored).map(([each, kept]) =>
      each === key ? JSON.stringify(planOf(sheet.record(key))) : kept,
    );
    if (!last || !isSameList(last.marks, marks)) last = { stored, marks };
    return last.stored;
  });
}

const byPage = new WeakMap<AbortSignal, Watched>();

/** Undefined until the worker has answered, and if the event gives no such points. */
export function handicapsAt(key: string, until: AbortSignal): Watched {
  const known = byPage.get(until);
  if (known) return known;
  const [grounds, answer] = [groundsOf(key), signal<Watched | null>(null)];
  const ask = async (): Promise<Handicaps | undefined> => {
    const stored = grounds.value;
    return stored ? sheetWorker.call(async (api) => api.handicaps(stored, key)) : undefined;
  };
  orSay(answerTo(ask, until).then((answered) => (answer.value = answered)));
  const watched = computed(() => answer.value?.value);
  byPage.set(until, watched);
  return watched;
}
