// A wait that is long enough to notice says what it is for, and how far it is.
import type { Tell } from '../storage/store.ts';
import { el } from './dom.ts';
import { showWork } from './notices.ts';

/** ms. A shorter wait shows nothing. */
const NOTICEABLE = 300;

/** The notice has a bar once `work` tells how far it is. */
export async function whileWorking<Result>(
  text: string,
  work: (tell: Tell) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const bar = el('progress', { hidden: true, 'aria-label': text });
  let notice: HTMLElement | undefined;
  const timer = setTimeout(() => (notice = showWork(text)).append(bar), NOTICEABLE);
  const end = (): void => {
    clearTimeout(timer);
    notice?.remove();
    signal?.removeEventListener('abort', end);
  };
  signal?.addEventListener('abort', end);
  return work((share) => Object.assign(bar, { value: share, hidden: false })).finally(end);
}
