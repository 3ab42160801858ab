// Moves our data out of idb-keyval's default store, which any other app on the origin may use too.
import { createStore, delMany, getMany } from 'idb-keyval';
import type { Changes } from '../shell/storage/store.ts';
import { isRecord, keepingOwn } from '../shell/storage/part.ts';
import { store } from '../shell/storage/device-store.ts';
import { changesFor, partOf } from './parts.ts';

/** What may be ours there. */
const FORMER_KEYS = /^(save:|best:|damaged:|history$|score-sheet$|match-set-up$|settings$)/;

const isHistory = (value: unknown): boolean =>
  isRecord(value) && value.version === 1 && Array.isArray(value.games);

/** Null for a value that is another app's, or cannot be joined to ours. It then stays where it is. */
async function changesOf(key: string, value: unknown): Promise<Changes | null> {
  const [part, own] = [partOf(key), await store.read(key)];
  if (part && key === 'score-sheet') {
    // A worker that cannot be had is tried again at the next start.
    const read = await Promise.resolve(part.read(key, value)).catch(() => null);
    if (!read?.fault) return read && changesFor(part, read.entries).catch(() => null);
  }
  // The history is upgraded from there, like all that an earlier release stored.
  if (key === 'history') return isHistory(value) ? [[key, keepingOwn(value)]] : null;
  // As it is, so that a page can still say that it is damaged.
  if (own === undefined) return [[key, keepingOwn(value)]];
  if (key === 'settings') return null;
  if (!part || JSON.stringify(own) === JSON.stringify(value)) return [];
  const { entries, fault } = await part.read(key, value);
  if (fault && entries.length === 0) return null;
  const changes = await changesFor(part, entries).catch(() => null);
  return changes && [...changes, [`damaged:former:${key}:${Date.now()}`, () => value]];
}

/** Nothing is removed until all of it is written, and a second run adds nothing, so a cut loses nothing. */
export async function moveIn(keys: IDBValidKey[]): Promise<void> {
  const former = createStore('keyval-store', 'keyval');
  const ours = keys.filter(
    (key): key is string => typeof key === 'string' && FORMER_KEYS.test(key),
  );
  const values = await getMany<unknown>(ours, former);
  const found = await Promise.all(ours.map((key, at) => changesOf(key, values[at])));
  // Nothing tells our settings from another app's, so those are only copied.
  const moved = ours.filter((key, at) => found[at] && key !== 'settings');
  let isWhole = true;
  // These may stay owed to storage, where one that threw would hold up every later write.
  const harmless = ([key, to]: Changes[number]): Changes[number] => [
    key,
    (own) => {
      try {
        return to(own);
      } catch {
        isWhole = false;
        return own;
      }
    },
  ];
  const clear = async (): Promise<void> => {
    if (isWhole) await delMany(moved, former).catch(() => {});
  };
  const changes = found.flatMap((each) => each ?? []).map(harmless);
  if (await store.insist(changes, clear)) await clear();
}
