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
  const attributes = { class: 'tile', 'aria-label': name, 'aria-describedby': id };
  const element =
    typeof go === 'string' ? el('a', { ...attributes, href: go }) : button(null, go, attributes);
  element.append(el('span', {}, image), el('strong', {}, name), state);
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
