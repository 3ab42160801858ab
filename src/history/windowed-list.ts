import { clamp, el } from '../shell/ui/dom.ts';
import { gameKey } from '../shell/ui/keyboard.ts';

/** Rows beyond each edge, so that a fling or a screen reader does not run into a gap. */
const SPARE = 5;

/**
 * A list that holds only the rows near its window. The style sheet places them, from `--rows` and
 * `--index`, so that their height follows the text size. One row is the list's tab stop, and it
 * stays however far it is scrolled away, so that the focus is never lost.
 */
export function windowedList(
  label: string,
  length: number,
  rowAt: (index: number) => HTMLElement,
  signal: AbortSignal,
): HTMLElement {
  const list = el('ul', { role: 'list', 'aria-label': label });
  const scroller = el('div', { class: 'scroller' }, list);
  list.style.setProperty('--rows', String(length));
  const rows = new Map<number, HTMLElement>();
  let current = 0;

  const rowHeight = (): number => list.offsetHeight / length;
  const rowsInView = (): number => Math.ceil(scroller.clientHeight / rowHeight());

  function makeCurrent(index: number): void {
    rows.get(current)?.setAttribute('tabindex', '-1');
    current = index;
    rows.get(current)?.setAttribute('tabindex', '0');
  }

  function add(index: number): void {
    if (rows.has(index)) return;
    const row = rowAt(index);
    row.tabIndex = index === current ? 0 : -1;
    row.setAttribute('aria-posinset', String(index + 1));
    row.setAttribute('aria-setsize', String(length));
    row.style.setProperty('--index', String(index));
    row.addEventListener('focus', () => makeCurrent(index));
    // A screen reader goes by the order in the document.
    const next = Math.min(...[...rows.keys()].filter((other) => other > index));
    list.insertBefore(row, rows.get(next) ?? null);
    rows.set(index, row);
  }

  function refresh(): void {
    if (list.offsetHeight === 0) return;
    const top = Math.floor(scroller.scrollTop / rowHeight());
    const first = Math.max(top - SPARE, 0);
    const last = Math.min(top + rowsInView() + SPARE, length - 1);
    for (const [index, row] of rows) {
      if (index === current || (index >= first && index <= last)) continue;
      row.remove();
      rows.delete(index);
    }
    for (let index = first; index <= last; index++) add(index);
  }

  list.addEventListener('keydown', (event) => {
    const page = Math.max(rowsInView() - 1, 1);
    const steps: Record<string, number | undefined> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: length,
      Home: -length,
    };
    const step = steps[event.key];
    if (step === undefined || !gameKey(event)) return;
    event.preventDefault();
    makeCurrent(clamp(current + step, 0, length - 1));
    add(current);
    rows.get(current)?.focus({ preventScroll: true });
    rows.get(current)?.scrollIntoView({ block: 'nearest' });
    refresh();
  });
  scroller.addEventListener('scroll', refresh, { passive: true });

  const observer = new ResizeObserver(refresh);
  observer.observe(scroller);
  observer.observe(list);
  signal.addEventListener('abort', () => observer.disconnect());
  add(current);
  return scroller;
}
