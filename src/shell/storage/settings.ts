import { signal as signalOf } from '@preact/signals';
import { onceReadable, store } from './device-store.ts';

const KEY = 'settings';

const values = signalOf<Record<string, unknown>>({});

const asRecord = (stored: unknown): Record<string, unknown> =>
  typeof stored === 'object' ? { ...stored } : {};

/** For a board, which is no component: calls `follow` after each change, until the signal aborts. */
export function watchSettings(follow: () => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  let seen = values.peek();
  const stop = values.subscribe((now) => seen !== (seen = now) && follow());
  signal?.addEventListener('abort', stop);
}

/** Something that is chosen in the settings, but kept elsewhere, has changed. */
export function announceChoice(): void {
  values.value = { ...values.peek() };
}

export async function loadSettings(): Promise<void> {
  try {
    values.value = asRecord(await store.read(KEY));
  } catch {
    onceReadable(loadSettings);
  }
}

export interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

/** A kept choice. The first of `choices` is the default, and stands in for anything unknown. */
export function setting<const Value>(name: string, choices: readonly Value[]): Setting<Value> {
  return {
    // By index, because null may be one of the choices.
    get: () => choices[Math.max(choices.indexOf(values.value[name] as Value), 0)],
    set(value) {
      void store.change(KEY, (stored) => ({ ...asRecord(stored), [name]: value }));
      values.value = { ...values.peek(), [name]: value };
    },
  };
}
