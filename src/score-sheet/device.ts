// This window's events, kept in step with the other windows.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { makeChange } from '../../worker/score-sheet/changes.ts';
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { ClubEvent } from '../../worker/score-sheet/event/types.ts';
import { CLUB, type Stored } from '../../worker/score-sheet/kept.ts';
import { Sheet } from '../../worker/score-sheet/sheet.ts';
import { worded } from '../../worker/wording.ts';
import { askToPersist, onceReadable, store } from '../shell/storage/device-store.ts';
import { fromTab, keepInTab } from '../shell/storage/tab.ts';
import { notify } from '../shell/ui/notices.tsx';
import { EventStore } from './event-store.ts';
import { orSay, sheetWorker } from './sheet-worker.ts';
import { MOST_OVER_A_RELOAD, within, type Step } from './steps.ts';
import { words } from './words.ts';

const STEPS = 'sjoelbak-undo-steps';

/** A name is held against every other event's, and an import's Undo can touch them all. */
const readsAll = (change: Change): boolean =>
  change.kind === 'create' ||
  (change.kind === 'edit' && ['plan', 'remove'].includes(change.edit.kind)) ||
  ('differences' in change && change.differences.length > 2);

async function workOut(change: Change, stored: Stored): Promise<Changed | ChangeFault> {
  if (change.kind !== 'edit') askToPersist();
  return readsAll(change)
    ? sheetWorker.call(async (api) => api.change(stored, change, Date.now()))
    : makeChange(stored, change, Date.now());
}

const windows = new BroadcastChannel('sjoelbak-events');
const steps = signal(fromTab<Step[]>(STEPS) ?? []);

export const events = new EventStore({
  store,
  steps,
  workOut,
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
  onWritten: () => windows.postMessage(null),
});

keepInTab(STEPS, () => within(steps.value, MOST_OVER_A_RELOAD));
addEventListener('beforeunload', (event) => events.underWay > 0 && event.preventDefault());

/** Reads the events now, and again whenever another window may have changed them, until the page is left. */
export function watchEvents(until: AbortSignal): Promise<void> {
  const catchUp = (): void => void events.load().catch(() => onceReadable(catchUp, until));
  windows.addEventListener('message', catchUp, { signal: until });
  document.addEventListener('visibilitychange', () => document.hidden || catchUp(), {
    signal: until,
  });
  return events.load();
}

export const eventAt = (key: string): ReadonlySignal<ClubEvent | null> =>
  computed(() => events.at(key));

/** The keys that this event has gone by on any device. */
export function keysAt(key: string): string[] {
  if (key === CLUB) return [key];
  const sheet = new Sheet(events.stored.peek());
  return sheet.partsOf(key).flatMap((part) => [part, ...sheet.part(part).joined.keys()]);
}

/** The answer to a question for the worker, which is asked again whenever a signal that it reads at once changes. */
export async function answerTo<Answer>(
  ask: () => Promise<Answer>,
  until: AbortSignal,
): Promise<ReadonlySignal<Answer>> {
  const asking = computed(ask);
  let last = asking.value;
  const answer = signal<Answer>(await last);
  const stop = asking.subscribe((asked) => {
    orSay((last = asked).then((value) => asked === last && (answer.value = value)));
  });
  if (until.aborted) stop();
  until.addEventListener('abort', stop);
  return answer;
}

/** Tells why what was filled in cannot be taken. */
export type Say = (why: string) => void;

/** Makes a change, as a step that `label` names. A refusal goes to `say`, in words. */
export async function attempt(
  change: Change,
  label: string,
  say: Say = (why) => notify(why, 'score-sheet'),
): Promise<Changed | null> {
  const made = await events.change(change, label);
  if (!made.ok) say(worded(words.refused, made));
  return made.ok ? made : null;
}
