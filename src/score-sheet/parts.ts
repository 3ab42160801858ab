import { choice } from './elements.ts';
import { el, type Child } from '../shell/ui/dom.ts';

let fieldCount = 0;

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `sheet-field-${++fieldCount}`;
  return el('div', { class: 'field' }, el('label', { for: control.id }, label), control);
}

export const choiceField = <Value>(...parts: Parameters<typeof choice<Value>>): HTMLElement =>
  field(parts[0], choice(...parts));

export const cell = (text: string | number): HTMLElement => el('td', {}, String(text));

export const aside = (...children: Child[]): HTMLElement =>
  el('p', { class: 'aside' }, ...children);

export const brass = (value: number): HTMLElement => el('span', { class: 'brass' }, String(value));

export const fields = (...children: Child[]): HTMLElement =>
  el('div', { class: 'fields' }, ...children);

export const leaf = (title: string, ...children: Child[]): HTMLElement =>
  el('section', { class: 'card' }, el('h2', { tabindex: -1 }, title), ...children);

export const dateInput = (value: string): HTMLInputElement =>
  el('input', { type: 'date', required: true, min: '1900-01-01', max: '2199-12-31', value });

export const numberInput = (
  value: number | '',
  min: number,
  max: number,
  required = true,
): HTMLInputElement =>
  el('input', { type: 'number', inputmode: 'numeric', required, min, max, value });

/** A name has something besides spaces. */
export const nameInput = (value: string, required = true): HTMLInputElement =>
  el('input', {
    value,
    required,
    pattern: required && '.*\\S.*',
    maxlength: 60,
    autocomplete: 'off',
  });

export const rowHead = (...children: Child[]): HTMLElement =>
  el('th', { scope: 'row' }, ...children);

const heading = (label: Child): Child =>
  label !== false && (label ? el('th', { scope: 'col' }, label) : el('td'));

/** It moves sideways, rather than lose a column. */
export const ruled = (kind: string, name: string, labels: Child[], rows: Child[][]): HTMLElement =>
  el(
    'div',
    { class: 'listing', tabindex: 0, role: 'group', 'aria-label': name },
    el(
      'table',
      { class: `ruled ${kind}`, 'aria-label': name },
      el('thead', {}, el('tr', {}, ...labels.map(heading))),
      el('tbody', {}, ...rows.map((cells) => el('tr', {}, ...cells))),
    ),
  );

export const placeCell = (place: number): HTMLElement =>
  el('td', {}, el('span', { class: place === 1 && 'brass' }, String(place)));

export const pointsCell = (text: string | number): HTMLElement =>
  el('td', { class: 'points' }, String(text));

export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19z';
