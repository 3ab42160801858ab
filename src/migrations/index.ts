import type { Store } from '../shell/storage/store.ts';
import { FORMER_KEYS, isFormer } from './former.ts';

/** Runs before any page opens, and says whether there was anything to upgrade. That has keys of its own, which then go. */
export async function migrate(store: Store, onDue?: () => void): Promise<boolean> {
  const found = await Promise.all(FORMER_KEYS.map((start) => store.readAll(start)));
  if (!found.flat().some(isFormer)) return false;
  onDue?.();
  await (await import('./device.ts')).upgradeDevice(store);
  return true;
}
