import type { Failure } from '../../../worker/contract.ts';
import { el } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import { actions, mainButton, openCard } from './card.ts';

const FAILURES: Failure[] = ['load', 'silent', 'storage'];

/** Vite tells of each chunk that does not come, before the import rejects with the same error. */
export function watchChunks(): void {
  addEventListener('vite:preloadError', ({ payload }) => (payload.message = FAILURES[0]));
}

/** An error's own message is in English, so only that of an unforeseen one is shown. */
export function showFailureCard(error: unknown, signal: AbortSignal): void {
  const cause =
    FAILURES.find((each) => error instanceof Error && error.message === each) ?? 'other';
  openCard(
    { title: words.failed, kind: 'question', signal },
    el('p', { class: 'message', role: 'alert' }, words.failures[cause]),
    cause === 'other' && el('p', { class: 'aside', lang: 'en' }, String(error)),
    el('p', {}, words.failedAdvice),
    actions(mainButton(words.tryAgain, () => location.reload())),
  );
}

export function showLinkRefusal(reason: string, leave: () => void, signal: AbortSignal): void {
  openCard(
    { title: words.badLink, kind: 'question', signal },
    el('p', { class: 'message', role: 'alert' }, reason),
    actions(mainButton(words.toTitle, leave)),
  );
}
