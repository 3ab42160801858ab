import type { Format } from '../../worker/score-sheet/formats.ts';
import type { SheetRow } from '../../worker/score-sheet/row.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import { el } from '../shell/ui/dom.ts';
import { brass, cell, heading } from './parts.ts';
import { words } from './words.ts';

/** Games with their counts and scores, and the `tools` for each in a last column. */
export function gamesTable<Row extends SheetRow & { format?: Format }>(
  rows: Row[],
  tools?: (row: Row) => HTMLElement[],
): HTMLElement {
  const lines = rows.map((row) => {
    const { player, date, counts, score, format = 'classic' } = row;
    const note = format !== 'classic' && el('small', {}, words.formats[format]);
    return el(
      'tr',
      {},
      el('th', { scope: 'row' }, el('bdi', {}, player), el('small', {}, words.day(date)), note),
      ...counts.map(cell),
      el('td', { class: 'points' }, String(score)),
      tools && el('td', { class: 'tools' }, ...tools(row)),
    );
  });
  const labels = [words.player, ...VALUES.map(brass), words.score];
  return el(
    'table',
    { class: 'ruled games', 'aria-label': words.entries },
    el('thead', {}, el('tr', {}, ...labels.map(heading), tools && el('td'))),
    el('tbody', {}, ...lines),
  );
}
