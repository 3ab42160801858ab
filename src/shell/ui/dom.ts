export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

const present = (children: Child[]): (Node | string)[] =>
  children.filter((child): child is Node | string => Boolean(child));

function furnish<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...present(children));
  return element;
}

/** Strings become text nodes, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...present(children));
}

/** Leaves equal text alone, which spares a layout and a repeated announcement. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  const { firstChild, lastChild } = element;
  // A text node that stays is laid out in half the time of a new one.
  if (text && firstChild === lastChild && firstChild instanceof Text) firstChild.data = text;
  else element.textContent = text;
}

export function button(
  label: Child,
  onPress?: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, label);
  if (onPress) element.addEventListener('click', () => onPress());
  return element;
}

/** `path` is drawn as a line, in a 24 × 24 box. */
export function iconButton(label: string, path: string, onPress?: () => void): HTMLButtonElement {
  const icon = svg(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: path }),
  );
  return button(icon, onPress, { class: 'icon', 'aria-label': label, title: label });
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;
