// Pull back and let go: the disc leaves along the line from the finger to where the drag began.
import type { Aid } from '../../../worker/sjoel/conditions.ts';
import { clamp } from '../../shell/ui/dom.ts';
import { easeAngle, WIDEST_ANGLE, type Thrust } from './aim.ts';
import { distance, type Place } from './bearing.ts';

/** px. Full power, on every screen that has the room. The longer a pull, the finer its angle. */
const LONGEST_PULL = 280;
/** px. A finger cannot be followed into the last strip of the screen. */
const EDGE = 6;
/** px. A thumb that holds the tablet moves less than this. */
export const SHORTEST_PULL = 24;
/** A pull below this power slides nothing, so going back to the start cancels. */
const LEAST_POWER = 0.15;

/** px for full power, for a pull that begins here. */
export const fullPull = (from: Place): number =>
  clamp(from.forward - EDGE, SHORTEST_PULL, LONGEST_PULL);

/** Null for a pull that would slide nothing. */
export function readPull(from: Place, finger: Place, aid: Aid): Thrust | null {
  const [back, left] = [from.forward - finger.forward, from.right - finger.right];
  const full = fullPull(from);
  const line = Math.atan2(left, back);
  if (back < Math.max(SHORTEST_PULL, LEAST_POWER * full) || Math.abs(line) > WIDEST_ANGLE)
    return null;
  const power = Math.min(distance(from, finger) / full, 1);
  if (aid === 'free') return { angle: line, power };
  // With an aid, a cramped pull is as easy to hold straight as a long one.
  return { angle: easeAngle(Math.atan2(left / LONGEST_PULL, back / full)), power };
}
