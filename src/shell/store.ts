// The one IndexedDB store. Storage that fails never stops play: the player is told, once.
import { createStore, del, get, set, update, type UseStore } from 'idb-keyval';
import { notify } from './notices.ts';
import { words } from './words.ts';

// idb-keyval's default names, so that its plain `get` and `set` reach the same data.
const connect = (): UseStore => createStore('keyval-store', 'keyval');

let store: UseStore | undefined;
let told = false;

async function attempt<Result>(act: (store: UseStore) => Promise<Result>): Promise<Result | void> {
  // Safari drops connections, so a failure gets one more try on a new one.
  for (let tries = 0; tries < 2; tries++) {
    try {
      store ??= connect();
      return await act(store);
    } catch {
      store = undefined;
    }
  }
  if (!told) notify(words.storageFailed);
  told = true;
}

export const read = (key: string): Promise<unknown> => attempt((from) => get<unknown>(key, from));

export const write = (key: string, value: unknown): Promise<void> =>
  attempt((into) => set(key, value, into));

export const remove = (key: string): Promise<void> => attempt((from) => del(key, from));

/** Reads and writes in one transaction. */
export const change = (key: string, to: (old: unknown) => unknown): Promise<void> =>
  attempt((into) => update<unknown>(key, to, into));

/** Asks the browser not to clear the store when the device runs short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
