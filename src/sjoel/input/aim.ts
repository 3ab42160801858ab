// What the aids do to an aim, and the steps that keys take. No DOM.
import { RADIUS, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { clamp } from '../../shell/ui/dom.ts';

/** What a pull or a push gives the disc. */
export type Thrust = Omit<Slide, 'lane'>;

/** rad. Further off the line than this is sideways. */
export const WIDEST_ANGLE = 1.2;
/** rad. From here out, an aided slide follows the finger's line exactly. */
const EASED_UP_TO = 0.6;
/** Straight ahead, an aided slide turns this much for each radian of the finger. */
const FINEST_GAIN = 0.07;

/** The help of Guided and Easy aim: a gate allows half a degree, and this makes that about four. */
export function easeAngle(finger: number): number {
  const share = Math.min(Math.abs(finger) / EASED_UP_TO, 1);
  return finger * (FINEST_GAIN + (1 - FINEST_GAIN) * share * share * (3 - 2 * share));
}

export const onBoard = (lane: number): number => clamp(lane, RADIUS, WIDTH - RADIUS);

export const nearestGate = (lane: number, { gateCentres }: Board): number =>
  gateCentres.reduce((best, gate) => (Math.abs(gate - lane) < Math.abs(best - lane) ? gate : best));

/** px. A finger that lands this near a gate's dot, or the waiting disc, means that. */
const FINGERTIP = 16;

/** The lane for a finger that lands on the start line at `y`, with `scale` px to a cm. */
export function laneTouched(y: number, waiting: number, scale: number, board: Board): number {
  const dot = nearestGate(y, board);
  const isAt = (lane: number): boolean => Math.abs(y - lane) * scale <= FINGERTIP;
  if (Math.abs(y - waiting) <= RADIUS) return waiting;
  return [dot, waiting].find(isAt) ?? onBoard(y);
}

/** Federation rule 3.2c: a disc is played only once it is wholly past the start bar. */
export const clearsStartBar = ({ angle, power }: Thrust, { leastPower }: Board): boolean =>
  power * Math.sqrt(Math.cos(angle)) >= leastPower;

/** The next stop in a direction. The stops are laid out from a gate, so they meet every gate. */
export function stepLane(
  lane: number,
  direction: number,
  stopsBetweenGates: number,
  { gateCentres: [first, second] }: Board,
): number {
  const step = (second - first) / stopsBetweenGates;
  // A lane within rounding of a stop counts as on it.
  const stop = (lane - first) / step + direction * 0.1;
  const next = direction > 0 ? Math.ceil(stop) : Math.floor(stop);
  return onBoard(Math.round((first + next * step) * 100) / 100);
}

/** Turns an angle by a step, and never into sideways. */
export const stepAngle = (angle: number, by: number): number =>
  clamp(Math.round((angle + by) * 1e4) / 1e4, -WIDEST_ANGLE, WIDEST_ANGLE);

export const stepPower = (power: number, by: number): number =>
  clamp(Math.round((power + by) * 1e3) / 1e3, 0, 1);
