// What the page's cards have in common.
import { el, type Child } from '../shell/ui/dom.ts';
import { conditionsLabel } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { words } from './words.ts';

export const leaf = (kind: string, title: string, ...children: Child[]): HTMLElement =>
  el('section', { class: `card ${kind}` }, el('h2', {}, title), ...children);

export const brass = (value: number): HTMLElement =>
  el('span', { class: 'brass', 'aria-hidden': 'true' }, String(value));

export const nameOf = ({ player, computer }: FinishedGame): string =>
  computer === null ? player || words.unnamed : words.computer(computer);

/** `board` is its name, if it is not Classic's. */
export const kindOf = (
  { rules, contest }: Pick<FinishedGame, 'rules' | 'contest'>,
  board?: string | false,
): string =>
  [words.rules[rules], board, contest && conditionsLabel(contest)]
    .filter((part) => typeof part === 'string')
    .reduce(words.pair);
