// The app's one store. While anything is unwritten it says so, and keeps trying.
import { words } from '../language/words.ts';
import { warn } from '../ui/notices.ts';
import { database } from './database.ts';
import { Ledger } from './ledger.ts';

const RETRY_MS = 5000;

let retry = 0;

export const store: Ledger = new Ledger(database, (owing) => {
  warn(owing ? words.storageFailed : null);
  clearTimeout(retry);
  if (owing) retry = setTimeout(() => store.changeAll([]), RETRY_MS);
});

/** The browser's answer to `askToPersist`. */
export const isPersistent = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** Asks the browser not to clear the store when the device runs short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
