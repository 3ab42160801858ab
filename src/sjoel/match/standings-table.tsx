import type { VNode } from 'preact';
import { joined } from '../../../worker/sjoel/conditions.ts';
import type { Standing } from '../../../worker/sjoel/match/standings.ts';
import type { Scores } from '../../../worker/sjoel/match/terms.ts';
import { conditionsLabel, conditionWords } from '../../results/conditions.ts';
import { words } from '../words.ts';
import { coloursOf } from './colours.ts';
import { namesIn } from './new-match.ts';
import { matchWords } from './words.ts';

interface Props {
  scores: Scores;
  rows: Standing[];
  featured: number;
  /** Gives what shows a seat's game, if that can be shown. */
  opener(seat: number): (() => void) | undefined;
}

export function StandingsTable({ scores, rows, featured, opener }: Props): VNode {
  const [names, withAverage] = [namesIn(scores), scores.games > 1];
  const colours = coloursOf(scores.seats);
  /** The most help that a player has had, or the aid that they will begin with. */
  function aidUsed({ seat, conditions }: Standing): string {
    if (conditions.length > 0) return conditionsLabel(conditions.reduce(joined));
    const { aid } = scores.seats[seat];
    return aid ? conditionWords.aids[aid] : '';
  }
  function line(row: Standing): VNode {
    const figure = (text: string | number): VNode => <td>{row.played > 0 ? text : '–'}</td>;
    const marks = [row.headStart > 0 && matchWords.headStart.of(row.headStart), aidUsed(row)];
    const note = <small>{marks.filter(Boolean).join(' · ')}</small>;
    const who = [<span>{names[row.seat] || words.you}</span>, ' ', note];
    const open = opener(row.seat);
    return (
      <tr style={{ '--player': colours[row.seat] }}>
        {figure(row.place)}
        <th scope="row">
          {who}
          {open && (
            <input
              type="radio"
              name="seat"
              aria-label={names[row.seat] || words.you}
              checked={row.seat === featured}
              onChange={open}
            />
          )}
        </th>
        {figure(row.total)}
        {withAverage && figure(words.decimal((row.total - row.headStart) / row.played))}
      </tr>
    );
  }
  const { place, name, average, caption } = words.standings;
  const headings = [place, name, words.total, withAverage && average];
  return (
    <table class="standings" aria-label={caption}>
      <thead>
        <tr>{headings.map((text) => text && <th scope="col">{text}</th>)}</tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
    </table>
  );
}
