import { boardName } from '../results/conditions.ts';
import { el } from '../shell/ui/dom.ts';
import type { Summary } from './figures.ts';
import { day, tenths, whole } from './format.ts';
import { kindOf, leaf, nameOf } from './parts.ts';
import { words } from './words.ts';

function entry(summary: Summary): HTMLElement {
  const { best, average, games } = summary;
  const holder = best
    ? [nameOf(best), day(best.playedAt), ...(best.board ? [boardName(best.board)] : [])].reduce(
        words.pair,
      )
    : words.noRecord;
  const figure = (label: string, value: string): HTMLElement =>
    el('p', {}, el('small', {}, label), ' ', el('b', {}, value));
  const record = figure(words.best, best ? whole(best.score) : words.none);
  record.className = 'best';
  return el(
    'li',
    {},
    el(
      'div',
      {},
      el('h3', {}, kindOf(summary, summary.onMatchBoards && words.matchBoards)),
      el('p', { class: 'aside' }, holder),
    ),
    record,
    figure(words.averageOf(games), tenths(average)),
  );
}

export const recordsCard = (summaries: Summary[]): HTMLElement =>
  leaf(
    'records',
    words.records,
    el('ul', {}, ...summaries.map(entry)),
    el('p', { class: 'aside' }, words.recordsNote),
  );
