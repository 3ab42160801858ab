// A fingertip rolls as it leaves the glass, and the screen reports that as a last small move.
import { distance, type Place, type Sample } from './bearing.ts';

/** At most so many ms and px. */
const ROLL = { time: 80, length: 12 };

/** Where a finger that has come `from` somewhere meant to let go. The last sample is the lift. */
export function beforeRoll(from: Place, samples: readonly Sample[]): Place {
  const lift = samples[samples.length - 1];
  let at = samples.length - 1;
  for (; at > 1 && samples[at].time > lift.time - ROLL.time; at--) {
    if (distance(samples[at - 1], lift) > ROLL.length) break;
  }
  const before = samples[at];
  if (before.time <= lift.time - ROLL.time) return before;
  // It lifted on the move, so it was still going further, and only its line is taken back.
  const stretch = distance(from, lift) / Math.max(distance(from, before), 1);
  return {
    forward: from.forward + (before.forward - from.forward) * stretch,
    right: from.right + (before.right - from.right) * stretch,
  };
}
