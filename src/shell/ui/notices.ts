import { el } from './dom.ts';

let shelf: HTMLElement | undefined;

/** A line that shows for a while, above all else, and never takes a touch. It replaces any on its `topic`. */
export function notify(text: string, topic = text): void {
  shelf ??= document.body.appendChild(
    el('div', { class: 'notices', 'aria-live': 'polite', popover: 'manual' }),
  );
  for (const old of shelf.querySelectorAll('p')) if (old.dataset.topic === topic) old.remove();
  const notice = shelf.appendChild(el('p', { 'data-topic': topic }, text));
  // Showing it anew lifts it over any card that has opened since.
  shelf.hidePopover?.();
  shelf.showPopover?.();
  setTimeout(() => notice.remove(), 2500 + 50 * text.length);
}
