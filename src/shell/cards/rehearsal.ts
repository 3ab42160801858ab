// The first card or mark of a kind needs new styles and sizes of type, which doubles the time that it takes to show.
import { el, type Child } from '../ui/dom.ts';

const rehearsed = new Set<string>();

/** Lays out each part unseen in `place`, in a task of its own. The browser keeps what it has learned. */
export function rehearse(kind: string, place: HTMLElement, partsOf: () => HTMLElement[]): void {
  if (rehearsed.has(kind)) return;
  rehearsed.add(kind);
  for (const part of partsOf())
    setTimeout(() => {
      place.appendChild(part).getBoundingClientRect();
      part.remove();
    });
}

export const rehearseCard = (kind: string, title: string, bodyOf: () => Child[]): void =>
  rehearse(kind, document.body, () =>
    [el('h1', {}, title), ...bodyOf()]
      .filter((part) => part instanceof HTMLElement)
      .map((part) => el('div', { class: `card ${kind} unseen` }, part.cloneNode(true))),
  );
