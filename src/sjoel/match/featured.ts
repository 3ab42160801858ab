// Whose game a result card opens on.
import type { Match } from '../../../worker/sjoel/match/match.ts';
import { isHere } from '../../../worker/who.ts';

/**
 * In the middle of a leg, that of `last`, who has just finished. After it, that of whoever is looking:
 * the last person here to have played, or going turn about the one who `hasDevice`, or else the best.
 */
export function featuredSeat(
  { seats, playing, turn, turnAbout }: Match,
  last: number,
  hasDevice: (seat: number) => boolean,
): number {
  if (turn !== null) return last;
  const all = [...seats.keys()];
  const here = all.filter((seat) => isHere(seats[seat].who));
  const scoreOf = (seat: number): number => playing[seat].state?.score ?? 0;
  const best = (of: number[]): number => of.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
  if (here.length === 0) return best(all);
  return turnAbout ? (here.find(hasDevice) ?? best(here)) : here[here.length - 1];
}
