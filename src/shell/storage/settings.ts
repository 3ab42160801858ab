import { onceReadable, store } from './device-store.ts';

const KEY = 'settings';

let values: Record<string, unknown> = {};

const asRecord = (stored: unknown): Record<string, unknown> =>
  typeof stored === 'object' ? { ...stored } : {};

/** Fires `change` when any setting does. */
export const settingChanges = new EventTarget();

export async function loadSettings(): Promise<void> {
  try {
    values = asRecord(await store.read(KEY));
  } catch {
    return onceReadable(loadSettings);
  }
  settingChanges.dispatchEvent(new Event('change'));
}

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

/** A kept choice. The first of `choices` is the default, and stands in for anything unknown. */
export function setting<const Value>(name: string, choices: readonly Value[]): Setting<Value> {
  return {
    // By index, because null may be one of the choices.
    get: () => choices[Math.max(choices.indexOf(values[name] as Value), 0)],
    set(value) {
      values[name] = value;
      void store.change(KEY, (stored) => ({ ...asRecord(stored), [name]: value }));
      settingChanges.dispatchEvent(new Event('change'));
    },
  };
}
