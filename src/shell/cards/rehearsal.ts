// The first card of a kind needs new styles and sizes of type, which doubles the time that it takes to open.
import { el, type Child } from '../ui/dom.ts';

const rehearsed = new Set<string>();

/** Lays out a copy of each part unseen, in a task of its own. The browser keeps what it has learned. */
export function rehearseCard(kind: string, title: string, bodyOf: () => Child[]): void {
  if (rehearsed.has(kind)) return;
  rehearsed.add(kind);
  const parts = [el('h1', {}, title), ...bodyOf()].filter((part) => part instanceof HTMLElement);
  for (const part of parts)
    setTimeout(() => {
      const copy = el('div', { class: `card ${kind} unseen` }, part.cloneNode(true));
      document.body.appendChild(copy).getBoundingClientRect();
      copy.remove();
    });
}
