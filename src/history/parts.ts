// What the page's cards have in common.
import { el, type Child } from '../shell/ui/dom.ts';
import { conditionsLabel } from '../results/conditions.ts';
import { players } from '../results/device.ts';
import type { FinishedGame } from '../results/history.ts';
import { words } from './words.ts';

export const leaf = (kind: string, title: string, ...children: Child[]): HTMLElement =>
  el('section', { class: `card ${kind}` }, el('h2', {}, title), ...children);

export const brass = (value: number): HTMLElement =>
  el('span', { class: 'brass', 'aria-hidden': 'true' }, String(value));

export function nameOf({ who }: Pick<FinishedGame, 'who'>): string {
  if (who.kind === 'computer') return words.computer(who.level);
  return who.kind === 'player'
    ? players.nameOf(who) || words.unnamed
    : words.others[who.kind](who.name);
}

/** `board` is its name, if it is not Classic's. */
export const kindOf = (
  { rules, contest }: Pick<FinishedGame, 'rules' | 'contest'>,
  board?: string | false,
): string =>
  [words.rules[rules], board, contest && conditionsLabel(contest)]
    .filter((part) => typeof part === 'string')
    .reduce(words.pair);
