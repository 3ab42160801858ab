import type { Seat } from '../../../worker/sjoel/match/terms.ts';
import { players } from '../../results/device.ts';
import { COLOUR_NAMES, COLOURS } from '../../results/roster.ts';

/** By seat. A remembered player has their own, and the others share out what is left. */
export function coloursOf(seats: Seat[]): string[] {
  const own = seats.map(({ who }) => {
    const player = who.kind === 'player' ? players.get(who.id) : undefined;
    return player?.isRemoved ? undefined : player?.colour;
  });
  const free = COLOUR_NAMES.filter((colour) => !own.includes(colour));
  return own.map(
    (colour, at) => COLOURS[(own.indexOf(colour) === at && colour) || (free.shift() ?? 'black')],
  );
}
