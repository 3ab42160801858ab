// During a match: whose turn it is, and how everyone stands.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { runningTotals } from '../../../worker/sjoel/match/standings.ts';
import type { Seat } from '../../../worker/sjoel/match/terms.ts';
import { inColourOf } from '../../results/chips.ts';
import { players } from '../../results/device.ts';
import { COLOUR_NAMES, COLOURS, type Colour } from '../../results/roster.ts';
import { mount } from '../../shell/ui/controls.tsx';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';
import { isSeveralGames, namesIn } from './new-match.ts';
import { matchWords } from './words.ts';

/** A remembered player has their own, and the others share out what is left. */
function coloursOf(seats: Seat[]): Colour[] {
  const own = seats.map(({ who }) => {
    const player = who.kind === 'player' ? players.get(who.id) : undefined;
    return player?.isRemoved ? undefined : player?.colour;
  });
  const free = COLOUR_NAMES.filter((colour) => !own.includes(colour));
  return own.map(
    (colour, at) => (own.indexOf(colour) === at && colour) || (free.shift() ?? 'black'),
  );
}

export function showRivals(turn: Turn): void {
  const { signal, stage, seatNumber } = turn;
  const { rivals, gauge } = stage.scoreboard;
  const colours = coloursOf(turn.match.seats);
  inColourOf({ colour: colours[seatNumber] }, gauge.meter);
  if (!isSeveralGames(turn.match)) return;

  const match = signalOf(turn.match);
  const Totals = (): VNode => (
    <ul class="rivals" aria-label={matchWords.totals}>
      {runningTotals(match.value).map((total, seat) => (
        <li
          aria-current={seat === seatNumber || undefined}
          style={{ '--player': COLOURS[colours[seat]] }}
        >
          <span>{namesIn(match.value)[seat] || words.you}</span> <b>{total}</b>
        </li>
      ))}
    </ul>
  );
  mount(<Totals />, rivals, signal);
  turn.addEventListener('landed', () => (match.value = turn.match));
}
