import { button, el } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import { actions, openSheet } from './card.ts';

/** The whole address of a route, from wherever the app is served. */
export const linkTo = (route: string): string => new URL(`#/${route}`, location.href).href;

/** Text that can be copied. If the browser refuses the clipboard, it is left selected. */
export function copyField(label: string, text: string, rows = 3): HTMLElement {
  const field = el('textarea', { readonly: true, rows, 'aria-label': label }, text);
  const outcome = el('span', { class: 'aside', 'aria-live': 'polite' });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = words.copied;
    } catch {
      outcome.textContent = words.copyByHand;
    }
  };
  return el('div', { class: 'copy' }, field, actions(button(words.copy, copy), outcome));
}

export function showShareCard(route: string, signal: AbortSignal, holds = words.shareHow): void {
  openSheet(
    { title: words.share, kind: 'share', signal },
    el('p', {}, holds),
    copyField(words.link, linkTo(route)),
  );
}
