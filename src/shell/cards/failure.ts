import { causeOf } from '../app/failures.ts';
import { el } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import { actions, mainButton, openCard } from './card.ts';

export function showFailureCard(error: unknown, signal: AbortSignal): void {
  const cause = causeOf(error);
  openCard(
    { title: words.failed, kind: 'question', signal },
    el('p', { class: 'message', role: 'alert' }, words.failures[cause]),
    // For whoever reports it.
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
