import { joined } from '../../../worker/sjoel/conditions.ts';
import { conditionsLabel, conditionWords } from '../../results/conditions.ts';
import { el } from '../../shell/ui/dom.ts';
import { words } from '../words.ts';
import type { Standing } from './match.ts';

/** The most help that a player has had, or the aid that they will begin with. */
function aidUsed({ seat, contests }: Standing): string {
  if (contests.length > 0) return conditionsLabel(contests.reduce(joined));
  return seat.aid ? conditionWords.aids[seat.aid] : '';
}

export function standingsTable(rows: Standing[], withAverage: boolean): HTMLElement {
  const { place, name, average, caption } = words.standings;
  const headings = [place, name, words.total, withAverage && average];
  const body = rows.map((row) => {
    const figure = (text: string): HTMLElement => el('td', {}, row.played > 0 ? text : '–');
    return el(
      'tr',
      {},
      figure(String(row.place)),
      el('th', { scope: 'row' }, row.seat.name || words.you, ' ', el('small', {}, aidUsed(row))),
      figure(String(row.total)),
      withAverage && figure(words.decimal(row.total / row.played)),
    );
  });
  return el(
    'table',
    { class: 'standings', 'aria-label': caption },
    el(
      'thead',
      {},
      el('tr', {}, ...headings.map((text) => text && el('th', { scope: 'col' }, text))),
    ),
    el('tbody', {}, ...body),
  );
}
