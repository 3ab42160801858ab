import type { Child } from '../ui/dom.ts';
import { openCard, type Card, type CardOptions } from './card.ts';

/**
 * Opens a card with much on it. Opening restyles the whole page, so only the heading and the part with
 * the focus are laid out then, and the rest in the next task.
 */
export function openFullCard(options: CardOptions, ...body: Child[]): Card {
  const rest = body
    .filter((part) => part instanceof HTMLElement)
    .filter((part) => !part.querySelector('[autofocus]'));
  // Asked for first, so that it comes before the frame. On a low screen the rest pushes the focus down.
  setTimeout(() => card.dialog.querySelector(':focus')?.scrollIntoView({ block: 'nearest' }));
  for (const part of rest) part.hidden = true;
  const card = openCard(options, ...body);
  for (const part of rest) part.hidden = false;
  return card;
}
