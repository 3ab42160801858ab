// The one IndexedDB store. Storage that fails never stops play: the player is told, once.
import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { notify } from '../ui/notices.ts';
import { words } from '../language/words.ts';

// idb-keyval's default names, so that its plain `get` and `set` reach the same data.
const connect = (): UseStore => createStore('keyval-store', 'keyval');

/** Gives a key's new value from its old one. Undefined removes it. */
export type Change = (old: unknown) => unknown;

let store: UseStore | undefined;
let told = false;
/** Changes that must not be lost, and that storage has not taken yet. */
const owed: [key: string, to: Change][] = [];

async function attempt<Result>(
  act: (store: UseStore) => Promise<Result>,
): Promise<Result | undefined> {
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
  return undefined;
}

export const read = (key: string): Promise<unknown> => attempt((from) => get<unknown>(key, from));

/** Undefined if storage cannot be read. */
export const readAll = (): Promise<[string, unknown][] | undefined> =>
  attempt((from) => entries<string, unknown>(from));

function transact(changes: [string, Change][], objects: IDBObjectStore): Promise<true> {
  // One after the other, because a key may come twice.
  const next = (index: number): void => {
    if (index === changes.length) return;
    const [key, to] = changes[index];
    const reading = objects.get(key);
    reading.addEventListener('success', () => {
      try {
        const value = to(reading.result);
        if (value === undefined) objects.delete(key);
        else if (value !== reading.result) objects.put(value, key);
        next(index + 1);
      } catch {
        objects.transaction.abort();
      }
    });
  };
  next(0);
  return promisifyRequest(objects.transaction).then(() => true);
}

/** Makes all of the changes or none, and says which. */
export async function changeAll(changes: [key: string, to: Change][]): Promise<boolean> {
  const debts = owed.splice(0);
  const done = await attempt((into) =>
    into('readwrite', (objects) => transact([...debts, ...changes], objects)),
  );
  if (!done) owed.unshift(...debts);
  return done === true;
}

/** Reads and writes in one transaction. */
export const change = (key: string, to: Change): Promise<boolean> => changeAll([[key, to]]);

export const write = (key: string, value: unknown): Promise<boolean> => change(key, () => value);

/** A change that no later one would make good. If it fails, it goes along with the next. */
export async function insist(key: string, to: Change): Promise<void> {
  if (!(await change(key, to))) owed.push([key, to]);
}

/** Asks the browser not to clear the store when the device runs short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
