import { promisifyRequest } from 'idb-keyval';
import { store } from '../shell/storage/device-store.ts';

/** The keys of idb-keyval's default store. Where there is no such store, none is made. */
async function formerKeys(): Promise<IDBValidKey[]> {
  const opening = indexedDB.open('keyval-store');
  opening.addEventListener('upgradeneeded', () => opening.transaction?.abort());
  const database = await promisifyRequest(opening);
  const reading = database.transaction('keyval').objectStore('keyval').getAllKeys();
  return promisifyRequest(reading).finally(() => database.close());
}

/** Runs before any page opens. What fails is tried again at the next start. */
export async function emptyFormerStore(): Promise<void> {
  try {
    const [keys, settings] = await Promise.all([formerKeys(), store.read('settings')]);
    if (keys.every((key) => key === 'settings' && settings !== undefined)) return;
    await (await import('./move-in.ts')).moveIn(keys);
  } catch {
    // Most devices have no such store.
  }
}
