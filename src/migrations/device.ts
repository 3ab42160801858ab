import type { Sjoel } from '../../worker/sjoel/types.ts';
import { partOf } from '../backup/parts.ts';
import { restoreGame } from '../shell/play/referee.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { upgraded, type Restore } from './upgrade.ts';

export const restoreSjoel: Restore = (save) => restoreGame<Sjoel>('sjoelbak', save);

/** It is one transaction, so one that is cut off has changed nothing. What cannot be read is set aside. */
export async function upgradeDevice(store: Store, restore = restoreSjoel): Promise<void> {
  const stored = await store.readAll();
  const { added, replaced, unusable } = await upgraded(stored, restore);
  const was = new Map(stored);
  const now = Date.now();
  // Another window may have done the same meanwhile, and saved a game under such a key since.
  const changes: Changes = replaced.map((key) => [
    key,
    (own) => (key.startsWith('save:') && !isSame(own, was.get(key)) ? own : undefined),
  ]);
  for (const [key, value] of unusable) changes.push([`damaged:${key}:${now}`, () => value]);
  for (const [key, value] of added) {
    const merge = await partOf(key)?.merge(value, key);
    if (!merge) continue;
    changes.push([key, merge]);
    // A save that finds its place taken is not dropped.
    if (key.startsWith('save:') && was.has(key) && !replaced.includes(key))
      changes.push([`damaged:${key}:${now}`, () => value]);
  }
  if (changes.length > 0) await store.insist(changes);
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
