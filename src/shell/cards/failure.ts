import { el } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import { actions, mainButton, openCard } from './card.ts';

export function showFailureCard(error: unknown, signal: AbortSignal): void {
  const cause = error instanceof Error ? error.message : String(error);
  openCard(
    { title: words.failed, kind: 'question', signal },
    el('p', { class: 'message', role: 'alert' }, cause),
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
