// Where the discs are to be drawn during the tidy.
import type { Position } from '../../../worker/contract.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { ease } from '../../shell/play/playback.ts';
import type { Renderer, ShownDisc } from '../contract.ts';
import { CARRY_HEIGHT, stillDiscs } from './moments.ts';

/** Seconds. */
export const TIDY_TIME = 1.7;

/** After a beat to see how they lay, the piles or stacks are made and the rest go back one by one. */
export function tidyingDiscs(
  lying: ShownDisc[],
  places: number[],
  after: Position<Sjoel>,
  handSpot: Renderer['handSpot'],
  time: number,
): ShownDisc[] {
  const leaving = places.length - after.state.discs.length;
  const tidied = stillDiscs(after);
  let slot = 0;
  return places.map((place, disc) => {
    const from = lying[disc];
    const stays = place >= 0;
    const begins = stays ? 0.35 : 0.45 + (0.55 * slot) / leaving;
    const to = stays ? tidied[place] : handSpot(slot++);
    const share = ease((time - begins) / 0.7);
    const arc = stays ? 0 : CARRY_HEIGHT * Math.sqrt(4 * share * (1 - share));
    const inStack = share === 0 ? from : share === 1 ? to : {};
    return {
      ...inStack,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      lift: from.lift + (to.lift - from.lift) * share + arc,
      verdict: stays ? after.scene.verdicts[place] : 'out',
    };
  });
}
