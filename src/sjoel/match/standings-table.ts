import { joined } from '../../../worker/sjoel/conditions.ts';
import type { Standing } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { conditionsLabel, conditionWords } from '../../results/conditions.ts';
import { button, el, type Child } from '../../shell/ui/dom.ts';
import { words } from '../words.ts';
import { namesIn } from './new-match.ts';

/** `opener` gives what shows a seat's game, if that can be shown. */
export function standingsTable(
  scores: Scores,
  rows: Standing[],
  featured: number,
  opener: (seat: number) => (() => void) | false,
): HTMLElement {
  const [names, withAverage] = [namesIn(scores), scores.games > 1];
  /** The most help that a player has had, or the aid that they will begin with. */
  function aidUsed({ seat, conditions }: Standing): string {
    if (conditions.length > 0) return conditionsLabel(conditions.reduce(joined));
    const { aid } = scores.seats[seat];
    return aid ? conditionWords.aids[aid] : '';
  }
  function nameOf(row: Standing): Child[] {
    const [name, open] = [names[row.seat] || words.you, opener(row.seat)];
    const parts = [el('span', {}, name), ' ', el('small', {}, aidUsed(row))];
    if (!open) return parts;
    const control = button(null, open, { 'aria-pressed': String(row.seat === featured) });
    control.append(...parts);
    return [control];
  }
  const { place, name, average, caption } = words.standings;
  const headings = [place, name, words.total, withAverage && average];
  const body = rows.map((row) => {
    const figure = (text: string): HTMLElement => el('td', {}, row.played > 0 ? text : '–');
    return el(
      'tr',
      {},
      figure(String(row.place)),
      el('th', { scope: 'row' }, ...nameOf(row)),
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
