import { button, el, setText } from '../ui/dom.ts';
import pictures from '../ui/pictures.svg';

export interface Tile {
  element: HTMLElement;
  /** How things stand there. What is `due` draws the eye. */
  say(state: string, due?: boolean): void;
}

let tileCount = 0;

/** `picture` is a view in pictures.svg, and `go` an address or what a tap does. */
export function tile(name: string, picture: string, go: string | (() => void)): Tile {
  const id = `tile-${++tileCount}`;
  const image = el('img', { alt: '' });
  const state = el('small', { id });
  // The control lies over the tile, so that its spoken name does not change with the state.
  const spoken = { 'aria-label': name, 'aria-describedby': id };
  const element = el(
    'div',
    { class: 'tile' },
    el('span', {}, image),
    el('strong', { 'aria-hidden': 'true' }, name),
    state,
    typeof go === 'string' ? el('a', { ...spoken, href: go }) : button(null, go, spoken),
  );
  // The frame after this one, so that the first paint does not wait for a picture.
  requestAnimationFrame(() => requestAnimationFrame(() => (image.src = `${pictures}#${picture}`)));
  return {
    element,
    say(text, due = false) {
      setText(state, text);
      state.classList.toggle('due', due);
    },
  };
}
