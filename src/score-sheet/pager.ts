import { button, el, setText } from '../shell/ui/dom.ts';
import { aside } from './parts.ts';
import { words } from './words.ts';

/** Pages count from 0. */
export function pager(
  [back, on]: [string, string],
  turnTo: (page: number) => void,
): { element: HTMLElement; show(page: number, pages: number): void } {
  let shown = 0;
  const where = aside();
  const [first, last] = [
    button(back, () => turnTo(shown - 1)),
    button(on, () => turnTo(shown + 1)),
  ];
  const element = el('div', { class: 'pager', 'data-repeats': true }, first, where, last);
  return {
    element,
    show(page, pages) {
      shown = page;
      element.hidden = pages === 1;
      first.setAttribute('aria-disabled', String(page === 0));
      last.setAttribute('aria-disabled', String(page === pages - 1));
      setText(where, words.pageOf(page + 1, pages));
    },
  };
}
