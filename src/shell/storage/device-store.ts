// The app's one store. While anything is unwritten or unreadable it says so, and keeps trying.
import { words } from '../language/words.ts';
import { warn } from '../ui/notices.tsx';
import { database } from './database.ts';
import { isUnreadable, Store, type Trouble } from './store.ts';

const RETRY_MS = 1000;

let trouble: Trouble = { isOwing: false, isUnreadable: false };
let retry = 0;
const waiting: (() => void)[] = [];

const askFirst = (event: Event): void => event.preventDefault();

function tryAgain(): void {
  retry = 0;
  void store.retry();
}

export const store: Store = new Store(database, (now) => {
  if (now.isOwing !== trouble.isOwing)
    (now.isOwing ? addEventListener : removeEventListener)('beforeunload', askFirst);
  trouble = now;
  const warning = now.isOwing ? words.storageFailed : now.isUnreadable && words.failures.storage;
  warn(warning || null);
  if (warning) retry ||= setTimeout(tryAgain, RETRY_MS);
  if (!now.isUnreadable) for (const go of waiting.splice(0)) go();
});

/** If something cannot be read just now, calls `again` once it can. */
export function onceReadable(again: () => unknown, signal?: AbortSignal): void {
  if (trouble.isUnreadable) waiting.push(() => signal?.aborted || again());
}

/** For what play can go on without. Undefined if storage cannot be read, which the store says for itself. */
export const ifReadable = <Found>(reading: Promise<Found>): Promise<Found | undefined> =>
  reading.catch((error: unknown) => (isUnreadable(error) ? undefined : Promise.reject(error)));

/** The browser's answer to `askToPersist`. */
export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** Asks the browser not to clear the store when the device runs short of room. */
export function askToPersist(): void {
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
