import { el } from './dom.ts';

const SHOWN_MS = 6000;

let shelf: HTMLElement | undefined;

/** A line that shows for a while, above all else, and never takes a touch. */
export function notify(text: string): void {
  shelf ??= document.body.appendChild(
    el('div', { class: 'notices', 'aria-live': 'polite', popover: 'manual' }),
  );
  const notice = shelf.appendChild(el('p', {}, text));
  // Showing it anew lifts it over any card that has opened since.
  shelf.hidePopover?.();
  shelf.showPopover?.();
  setTimeout(() => notice.remove(), SHOWN_MS);
}
