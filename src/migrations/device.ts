import { partOf } from '../backup/parts.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { upgraded, type Restore } from './upgrade.ts';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A finished game stays as it is, and joins its upgraded copy without harm. */
const canChange = (key: string): boolean => key === 'roster' || key.startsWith('save:');

/** It is one transaction, so one that is cut off has changed nothing. What cannot be read is set aside. */
export async function upgradeDevice(store: Store, restore?: Restore): Promise<void> {
  const stored = await store.readAll();
  const { added, replaced, unusable } = await upgraded(stored, restore);
  const [was, gone, now] = [new Map(stored), new Set(replaced), Date.now()];
  const changes: Changes = replaced.map((key) => [key, () => undefined]);
  for (const [key, value] of unusable) changes.push([`damaged:${key}:${now}`, () => value]);
  for (const [key, value] of added) {
    const merge = await partOf(key)?.merge(value, key);
    if (merge) changes.push([key, merge]);
    // A save that finds its place taken is not dropped.
    if (key.startsWith('save:') && was.has(key) && !gone.has(key) && !isSame(was.get(key), value))
      changes.push([`damaged:${key}:${now}`, () => value]);
  }
  if (changes.length === 0) return;

  // Another window may have upgraded meanwhile and played on, or still run the earlier release.
  const outdated = new Set<string>();
  const checks: Changes = replaced.filter(canChange).map((key) => [
    key,
    (own, isUnread) => {
      outdated[isUnread || isSame(own, was.get(key)) ? 'delete' : 'add'](key);
      return own;
    },
  ]);
  const isWritten = await store.insist([
    ...checks,
    ...changes.map(([key, to]): Changes[number] => [key, (own) => (outdated.size ? own : to(own))]),
  ]);
  if (isWritten && outdated.size > 0) await upgradeDevice(store, restore);
}
