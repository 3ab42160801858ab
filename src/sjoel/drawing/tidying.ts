// Where the discs are to be drawn while a hand takes them off the board.
import type { Position } from '../../../worker/contract.ts';
import { WIDTH } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { ease } from '../../shell/play/playback.ts';
import type { Renderer, ShownDisc } from '../contract.ts';
import { stillDiscs } from './moments.ts';

/** Seconds. */
export const TIDY_TIME = 1.7;
/** Seconds for a disc that is set aside to be above all others, and to be gone. */
export const LIFTING = { rise: 0.1, time: 0.55 };
/** cm. Enough to carry a disc over the bar and the rails. */
const CARRY_HEIGHT = 9;
/** cm beyond the rail that a disc which is set aside is last seen. */
const OUT_OF_SIGHT = 25;

/** The discs of a track that are lifted off while the rest stay as they lie. A tidy takes its own. */
export function liftedOff({ rules, round, hand, bonus }: State, { tidy, fouls }: Track): number[] {
  const endsGame = fouls !== undefined && round === RULE_SETS[rules].rounds;
  const isTidied = bonus > 0 || (hand === 1 && !endsGame);
  return tidy && !isTidied ? [...tidy.keys()].filter((disc) => tidy[disc] < 0) : [];
}

/** Straight up, where it hangs for a moment, and then away over the nearer rail. */
export function liftedDisc({ x, y, lift }: ShownDisc, time: number): ShownDisc {
  const away = Math.max(time - LIFTING.rise, 0) / (LIFTING.time - LIFTING.rise);
  const to = y < WIDTH / 2 ? -OUT_OF_SIGHT : WIDTH + OUT_OF_SIGHT;
  return {
    x,
    y: y + (to - y) * away ** 3,
    lift: lift + CARRY_HEIGHT * ease(time / LIFTING.rise),
    verdict: 'out',
  };
}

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
