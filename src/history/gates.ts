import { clamp, el } from '../shell/ui/dom.ts';
import type { Gate } from './figures.ts';
import { percent } from './format.ts';
import { brass, leaf } from './parts.ts';
import { words } from './words.ts';

function gate({ value, tries, hits, rate }: Gate): HTMLElement {
  const arch = el('span', { class: 'arch' });
  arch.style.setProperty('--rate', `${clamp(rate ?? 0, 0, 1) * 100}%`);
  return el(
    'li',
    {},
    el('span', { class: 'unseen' }, words.gate(value)),
    brass(value),
    arch,
    el('b', {}, rate === null ? words.none : percent(rate)),
    el('small', {}, rate === null ? words.notTried : words.hitsOf(hits, tries)),
  );
}

export const gatesCard = (gates: Gate[]): HTMLElement =>
  leaf('gates', words.hitRate, el('ul', {}, ...gates.map(gate)));
