// A phone's own number pad has no Enter and no space, and would cover the grid.
import { button, el, iconButton } from '../../shell/ui/dom.ts';
import { DOUBLE_TAP } from '../../shell/ui/double-tap.ts';
import { eventWords as text } from './words.ts';

export interface Keys {
  type(sign: string): void;
  erase(): void;
  next(): void;
  close(): void;
}

export function keypad({ type, erase, next, close }: Keys): HTMLElement {
  const digits = (all: string): HTMLElement[] =>
    [...all].map((digit) => button(digit, () => type(digit)));
  let movedOn = -Infinity;
  const onward = iconButton(text.next, 'M19 5v8H5M10 8l-5 5 5 5');
  onward.classList.add('main');
  const element = el(
    'div',
    { class: 'keypad', role: 'group', 'aria-label': text.keypad, 'data-repeats': true },
    ...digits('123'),
    iconButton(text.erase, 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6', erase),
    ...digits('456'),
    button('+', () => type('+'), { 'aria-label': text.nextCount }),
    ...digits('789'),
    onward,
    iconButton(text.hideKeypad, 'M6 9l6 6 6-6', close),
    ...digits('0'),
  );
  // Digits may repeat at any speed. A double tap on Next would skip a player unseen.
  element.addEventListener('click', (event) => {
    const isNext = event.composedPath().includes(onward);
    if (isNext && event.timeStamp - movedOn > DOUBLE_TAP.time) next();
    movedOn = isNext ? event.timeStamp : -Infinity;
  });
  for (const key of element.querySelectorAll('button')) key.tabIndex = -1;
  return element;
}
