// During a match: whose turn it is, and how everyone stands.
import { runningTotals } from '../../../worker/sjoel/match/standings.ts';
import type { Seat } from '../../../worker/sjoel/match/terms.ts';
import { inColourOf } from '../../results/chips.ts';
import { players } from '../../results/device.ts';
import { COLOUR_NAMES, type Colour } from '../../results/roster.ts';
import { el, fill } from '../../shell/ui/dom.ts';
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

  const show = (): void => {
    const names = namesIn(turn.match);
    const rows = runningTotals(turn.match).map((total, seat) =>
      inColourOf(
        { colour: colours[seat] },
        el(
          'li',
          { 'aria-current': seat === seatNumber && 'true' },
          el('span', {}, names[seat] || words.you),
          ' ',
          el('b', {}, String(total)),
        ),
      ),
    );
    fill(rivals, el('ul', { class: 'rivals', 'aria-label': matchWords.totals }, ...rows));
  };
  show();
  turn.addEventListener('landed', show);
  signal.addEventListener('abort', () => fill(rivals));
}
