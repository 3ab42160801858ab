// Where a disc is to be drawn while it is set aside.
import { WIDTH } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import { ease } from '../../shell/play/playback.ts';
import type { ShownDisc } from '../contract.ts';
import { CARRY_HEIGHT } from './moments.ts';

/** Seconds for a disc that is set aside to be above all others, and to be gone. */
export const LIFTING = { rise: 0.1, time: 0.55 };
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
