// During a match: whose turn it is, and how everyone stands.
import type { Seat } from '../../../worker/sjoel/types.ts';
import { inColourOf } from '../../results/chips.ts';
import { COLOUR_NAMES, playerNamed, type Colour } from '../../results/roster.ts';
import { el, fill } from '../../shell/ui/dom.ts';
import type { Session } from '../session.ts';
import { words } from '../words.ts';
import { isMatch, seatNumber } from './match.ts';
import { runningTotals } from './turns.ts';
import { matchWords } from './words.ts';

/** A remembered player has their own, and the others share out what is left. */
function coloursOf(seats: Seat[]): Colour[] {
  const own = seats.map(({ name, level }) => (level ? undefined : playerNamed(name)?.colour));
  const free = COLOUR_NAMES.filter((colour) => !own.includes(colour));
  return own.map((colour) => colour ?? free.shift() ?? 'black');
}

export function showRivals(session: Session): void {
  const { play, signal, stage } = session;
  const { rivals, gauge } = stage.scoreboard;
  const colours = coloursOf(play.options.seats);
  const playing = seatNumber(play.options);
  inColourOf({ colour: colours[playing] }, gauge.meter);
  if (!isMatch(play.options)) return;

  const show = (): void => {
    const { options, position } = play;
    const rows = runningTotals(options, position.state.score).map((total, seat) =>
      inColourOf(
        { colour: colours[seat] },
        el(
          'li',
          { 'aria-current': seat === playing && 'true' },
          el('span', {}, options.seats[seat].name || words.you),
          ' ',
          el('b', {}, String(total)),
        ),
      ),
    );
    fill(rivals, el('ul', { class: 'rivals', 'aria-label': matchWords.totals }, ...rows));
  };
  show();
  session.addEventListener('landed', show);
  signal.addEventListener('abort', () => fill(rivals));
}
