// During a match: whose turn it is, how everyone stands, and what is needed to win.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { counts, type Match } from '../../../worker/sjoel/match/match.ts';
import { needOf } from '../../../worker/sjoel/match/stakes.ts';
import { runningTotals } from '../../../worker/sjoel/match/standings.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { setRows } from '../drawing/set-rows.ts';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';
import { coloursOf } from './colours.ts';
import { isSeveralGames, namesIn } from './new-match.ts';
import { matchWords } from './words.ts';
import './rivals.css';

/** A seat's sets in small, each a column of four dots. */
const Progress = ({ inside, discs }: { inside: number[]; discs: number }): VNode => (
  <span class="progress" role="img" aria-label={words.sets(Math.min(...inside))}>
    {setRows(inside, discs)
      .slice(0, -1)
      .flatMap((row) =>
        row.map((count) => <i class={row.every(Boolean) ? 'whole' : count ? 'in' : ''} />),
      )}
  </span>
);

interface TotalsProps {
  match: Match;
  /** Whose board is on the stage. */
  seatNumber: number;
  /** Whether the others' sets are shown in small. */
  hasSets?: boolean;
}

export function Totals({ match, seatNumber, hasSets = false }: TotalsProps): VNode {
  const { playing, rules, seats, games } = match;
  const [names, colours] = [namesIn(match), coloursOf(seats)];
  // A match from an earlier release has no boards of the games that count.
  const isKnown = (seat: number): boolean => playing[seat].state !== null || !counts(match, seat);
  return (
    <ul class="rivals" aria-label={matchWords.totals}>
      {runningTotals(match).map((total, seat) => (
        <li aria-current={seat === seatNumber || undefined} style={{ '--player': colours[seat] }}>
          <span>
            {names[seat] || words.you}
            {seats[seat].headStart && ` (+${seats[seat].headStart * games})`}
          </span>{' '}
          <b>{total}</b>
          {hasSets && seat !== seatNumber && isKnown(seat) && (
            <Progress
              inside={playing[seat].state?.counts ?? [0, 0, 0, 0]}
              discs={RULE_SETS[rules].discs}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** Empty if there is nothing to say. */
export function needLine(match: Match, seat: number): string {
  const need = needOf(match, seat);
  return need ? matchWords.needs(namesIn(match)[seat], need.points, need.wins) : '';
}

export function showRivals(turn: Turn): void {
  const { signal, stage, seatNumber } = turn;
  if (!isSeveralGames(turn.match)) return;
  const match = signalOf(turn.match);
  const Rivals = (): VNode => (
    <>
      <Totals match={match.value} seatNumber={seatNumber} hasSets />
      <p class="need" aria-live="polite">
        {needLine(match.value, seatNumber)}
      </p>
    </>
  );
  stage.scoreboard.showPanel('rivals', <Rivals />, signal);
  turn.addEventListener('landed', () => (match.value = turn.match));
}
