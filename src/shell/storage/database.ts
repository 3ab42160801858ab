// IndexedDB, as the store needs it.
import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Changes, Database, Tell } from './store.ts';

const STORE = 'parts';

/** How many keys are read or written between two words of how far that is. */
const BATCH = 2000;

let connection: UseStore | undefined;

/** Safari drops connections, so a failure gets one more try on a new one. */
async function attempt<Result>(
  act: (store: UseStore) => Promise<Result>,
  tries = 2,
): Promise<Result> {
  try {
    return await act((connection ??= createStore('sjoelbak', STORE)));
  } catch (error) {
    connection = undefined;
    if (tries === 1) throw error;
    return attempt(act, tries - 1);
  }
}

/** Strict waits for the disk. The next stroke waits for a game's save, and that is at most a move behind. */
const durabilityOf = (changes: Changes): IDBTransactionDurability =>
  changes.every(([key]) => key.startsWith('save:')) ? 'default' : 'strict';

function transact(changes: Changes, db: IDBDatabase, tell?: Tell): Promise<void> {
  const durability = durabilityOf(changes);
  const objects = db.transaction(STORE, 'readwrite', { durability }).objectStore(STORE);
  // All are read at once and answered in order. A key may come twice, and then goes by the draft.
  const draft = new Map<string, unknown>();
  const asked = new Set<string>();
  for (const [at, [key, to]] of changes.entries()) {
    const reading = asked.has(key) ? objects.getKey(key) : objects.get(key);
    asked.add(key);
    reading.addEventListener('success', () => {
      try {
        const old: unknown = draft.has(key) ? draft.get(key) : reading.result;
        const value = to(old);
        draft.set(key, value);
        if (value === undefined) objects.delete(key);
        else if (value !== old) objects.put(value, key);
        if (!tell || at % BATCH !== 0) return;
        // The writes come after all of the reads, and a request among them says when it has its turn.
        tell(at / changes.length / 2);
        objects.getKey(key).addEventListener('success', () => tell((1 + at / changes.length) / 2));
      } catch {
        objects.transaction.abort();
      }
    });
  }
  return promisifyRequest<void>(objects.transaction);
}

async function entriesFrom(
  prefix: string,
  objects: IDBObjectStore,
  tell?: Tell,
): Promise<[string, unknown][]> {
  const last = `${prefix}\uffff`;
  const keys = await promisifyRequest(objects.getAllKeys(IDBKeyRange.bound(prefix, last)));
  const firsts = keys.filter((_, at) => at % BATCH === 0);
  const batches = await Promise.all(
    firsts.map(async (first, at) => {
      const range = IDBKeyRange.bound(first, last);
      const batch = await promisifyRequest<unknown[]>(objects.getAll(range, BATCH));
      tell?.((at + 1) / firsts.length);
      return batch;
    }),
  );
  const values = batches.flat();
  return keys.map((key, at) => [String(key), values[at]]);
}

export const database: Database = {
  read: (key) => attempt((from) => get<unknown>(key, from)),
  readAll: (prefix, tell) =>
    attempt((from) => from('readonly', (objects) => entriesFrom(prefix, objects, tell))),
  // The library gives no say over durability, so its transaction only leads to the connection.
  transact: (changes, tell) =>
    attempt((into) =>
      into('readonly', ({ transaction }) => transact(changes, transaction.db, tell)),
    ),
};
