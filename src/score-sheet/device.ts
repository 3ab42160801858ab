// This window's events, kept in step with the other windows.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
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
import { Steps, type Piles } from './undo.ts';
import { words } from './words.ts';

const STEPS = 'sjoelbak-undo';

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

export const events = new EventStore({
  store,
  steps: new Steps(fromTab<Piles>(STEPS)),
  workOut,
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
  onWritten: () => windows.postMessage(null),
});

keepInTab(STEPS, () => events.steps.latest);
addEventListener('beforeunload', (event) => events.isBusy && event.preventDefault());

/** Reads the events now, and again whenever another window may have changed them, until the page is left. */
export function watchEvents(until: AbortSignal): Promise<void> {
  const catchUp = (): void => void events.load().catch(() => onceReadable(catchUp, until));
  windows.addEventListener('message', catchUp, { signal: until });
  document.addEventListener('visibilitychange', () => document.hidden || catchUp(), {
    signal: until,
  });
  return events.load();
}

/** Null if it is not on this device, was removed, or cannot be read. */
export const eventAt = (key: string): ReadonlySignal<ClubEvent | null> =>
  computed(() => {
    const event = new Sheet(events.stored.value).event(key);
    return event?.isRemoved ? null : event;
  });

/** The keys that this event has gone by on any device. */
export function keysAt(key: string): string[] {
  if (key === CLUB) return [key];
  const sheet = new Sheet(events.stored.peek());
  return sheet.partsOf(key).flatMap((part) => [part, ...sheet.part(part).joined.keys()]);
}

/** The answer to a question for the worker, which is asked again whenever a signal that it reads at once changes. */
export function answerTo<Answer>(
  ask: () => Promise<Answer>,
  until: AbortSignal,
): Promise<ReadonlySignal<Answer>> {
  return new Promise((resolve, reject) => {
    const answer = signal<Answer | undefined>(undefined);
    let [asked, isAnswered] = [0, false];
    const stop = effect(() => {
      const nth = ++asked;
      const answered = ask().then((value) => {
        if (nth !== asked) return;
        [answer.value, isAnswered] = [value, true];
        resolve(answer as ReadonlySignal<Answer>);
      });
      if (isAnswered) orSay(answered);
      else answered.catch(reject);
    });
    if (until.aborted) stop();
    until.addEventListener('abort', stop);
  });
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
