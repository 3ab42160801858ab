import type { Entry } from '../../worker/score-sheet/overview.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { el } from '../shell/ui/dom.ts';
import { brass, cell, pointsCell, rowHead, ruled } from './parts.ts';
import { words } from './words.ts';

/** Games with their counts and scores, and the `tools` for each in a last column. */
export function gamesTable(rows: Entry[], tools: (row: Entry) => HTMLElement[]): HTMLElement {
  const hasCounts = rows.some(({ counts }) => counts);
  const lines = rows.map((row) => {
    const { player, date, counts, score, format } = row;
    const note = format !== 'classic' && el('small', {}, words.formats[format]);
    return [
      rowHead(el('bdi', {}, player), el('small', {}, dayName(date)), note),
      ...(hasCounts ? (counts ?? VALUES.map(() => '–')).map(cell) : []),
      pointsCell(score),
      el('td', { class: 'tools' }, ...tools(row)),
    ];
  });
  const labels = [words.player, ...(hasCounts ? VALUES.map(brass) : []), words.score];
  return ruled('games', words.entries, [...labels, ''], lines);
}
