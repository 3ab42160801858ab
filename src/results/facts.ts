import { el } from '../shell/ui/dom.ts';
import './facts.css';

/** A row of large figures. Each fact is a label and its figure. */
export const factsRow = (facts: string[][]): HTMLElement =>
  el(
    'dl',
    { class: 'facts' },
    ...facts.map(([label, figure]) => el('div', {}, el('dt', {}, label), el('dd', {}, figure))),
  );
