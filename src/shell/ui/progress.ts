// A wait that is long enough to notice says what it is for, and how far it is.
import { signal as signalOf } from '@preact/signals';
import type { Tell } from '../storage/store.ts';
import { showWork } from './notices.tsx';

/** ms. A shorter wait shows nothing. */
const NOTICEABLE = 300;

/** The notice has a bar once `work` tells how far it is. */
export async function whileWorking<Result>(
  text: string,
  work: (tell: Tell) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const share = signalOf<number | null>(null);
  let withdraw: (() => void) | undefined;
  const timer = setTimeout(() => (withdraw = showWork(text, share)), NOTICEABLE);
  const end = (): void => {
    clearTimeout(timer);
    withdraw?.();
    signal?.removeEventListener('abort', end);
  };
  signal?.addEventListener('abort', end);
  return work((done) => (share.value = done)).finally(end);
}
