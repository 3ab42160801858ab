// IndexedDB, as the store needs it.
import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Changes, Database } from './ledger.ts';

let connection: UseStore | undefined;

/** Safari drops connections, so a failure gets one more try on a new one. */
async function attempt<Result>(
  act: (store: UseStore) => Promise<Result>,
  tries = 2,
): Promise<Result> {
  try {
    // idb-keyval's default names, so that its plain `get` and `set` reach the same data.
    return await act((connection ??= createStore('keyval-store', 'keyval')));
  } catch (error) {
    connection = undefined;
    if (tries === 1) throw error;
    return attempt(act, tries - 1);
  }
}

function transact(changes: Changes, objects: IDBObjectStore): Promise<void> {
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
  return promisifyRequest<void>(objects.transaction);
}

export const database: Database = {
  read: (key) => attempt((from) => get<unknown>(key, from)),
  readAll: () => attempt((from) => entries<string, unknown>(from)),
  transact: (changes) =>
    attempt((into) => into('readwrite', (objects) => transact(changes, objects))),
};
