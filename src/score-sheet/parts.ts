import { el, type Child } from '../shell/ui/dom.ts';

let fieldCount = 0;

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `sheet-field-${++fieldCount}`;
  return el('div', { class: 'field' }, el('label', { for: control.id }, label), control);
}

export const option = (value: string | number, label: string): HTMLOptionElement =>
  el('option', { value }, label);

export const heading = (label: Child): HTMLElement => el('th', { scope: 'col' }, label);

export const cell = (text: string | number): HTMLElement => el('td', {}, String(text));

export const aside = (...children: Child[]): HTMLElement =>
  el('p', { class: 'aside' }, ...children);

export const brass = (value: number): HTMLElement => el('span', { class: 'brass' }, String(value));
