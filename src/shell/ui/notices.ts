import { el } from './dom.ts';

let shelf: HTMLElement | undefined;

function post(text: string, topic: string): HTMLElement {
  shelf ??= document.body.appendChild(
    el('div', { class: 'notices', 'aria-live': 'polite', popover: 'manual' }),
  );
  for (const old of shelf.querySelectorAll('p')) if (old.dataset.topic === topic) old.remove();
  const notice = shelf.appendChild(el('p', { 'data-topic': topic }, text));
  liftNotices();
  return notice;
}

/** Showing them anew lifts them over any card that has opened since. */
export function liftNotices(): void {
  shelf?.hidePopover?.();
  shelf?.showPopover?.();
}

/** A line that shows for a while, above all else, and never takes a touch. It replaces any on its `topic`. */
export function notify(text: string, topic = text): void {
  const notice = post(text, topic);
  setTimeout(() => notice.remove(), 2500 + 50 * text.length);
}

/** A notice with a turning sign, which stays until it is removed. */
export const showWork = (text: string): HTMLElement => post(text, 'work');

let warning: HTMLElement | null = null;

/** A notice that stays, until null takes it away. */
export function warn(text: string | null): void {
  if (text === (warning?.textContent ?? null)) return;
  warning?.remove();
  warning = text === null ? null : post(text, 'warning');
}
