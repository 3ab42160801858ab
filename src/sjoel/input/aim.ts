// From a finger or a key to a slide. No DOM: the controls measure, and this decides.
import { GATE_CENTRES, RADIUS, WIDTH } from '../../../worker/sjoel/board.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { clamp } from '../../shell/dom.ts';

/** A movement on screen in px, turned to the player's own directions. */
export interface Stroke {
  forward: number;
  right: number;
}

/** px. A pull of this length is full power, where there is room. */
export const roomyPull = (screenLength: number): number => clamp(screenLength * 0.28, 130, 280);

/** px. A finger cannot be followed into the last strip of the screen. */
const EDGE = 6;
/** A pull below this share of full power slides nothing, so going back to the start cancels. */
const LEAST_POWER = 0.08;
/** rad. A finger further off the line than this is not pulling back. */
const WIDEST_ANGLE = 1.2;
/** rad. From here out, the slide follows the finger's line exactly. */
const EASED_UP_TO = 0.6;
/** Straight ahead, the slide turns this much for each radian of the finger. */
const FINEST_GAIN = 0.07;

/** A gate allows half a degree, which on a phone is less than a pixel of an uneased pull. */
export function easeAngle(finger: number): number {
  const share = Math.min(Math.abs(finger) / EASED_UP_TO, 1);
  return finger * (FINEST_GAIN + (1 - FINEST_GAIN) * share * share * (3 - 2 * share));
}

/**
 * The angle and power of a pull, or null if it would slide nothing.
 * @param pull from the finger to where the drag began
 * @param room px from where the drag began to the screen's edge behind it
 * @param roomy see `roomyPull`
 */
export function readPull(pull: Stroke, room: number, roomy: number): Omit<Slide, 'lane'> | null {
  // Only the cramped direction is stretched, or a pull by the edge could not be held straight.
  const forward = pull.forward / clamp(room - Math.min(EDGE, room / 4), 1, roomy);
  const right = pull.right / roomy;
  const finger = Math.atan2(right, forward);
  if (forward < LEAST_POWER || Math.abs(finger) > WIDEST_ANGLE) return null;
  return { angle: easeAngle(finger), power: Math.min(Math.hypot(forward, right), 1) };
}

export const onBoard = (lane: number): number => clamp(lane, RADIUS, WIDTH - RADIUS);

export const nearestGate = (lane: number): number =>
  GATE_CENTRES.reduce((best, gate) =>
    Math.abs(gate - lane) < Math.abs(best - lane) ? gate : best,
  );

export const GATE_PITCH = GATE_CENTRES[1] - GATE_CENTRES[0];

/** The next stop in a direction. The stops are laid out from a gate, so they meet every gate. */
export function stepLane(lane: number, direction: number, stopsBetweenGates: number): number {
  const step = GATE_PITCH / stopsBetweenGates;
  // A lane within rounding of a stop counts as on it.
  const stop = (lane - GATE_CENTRES[0]) / step + direction * 0.1;
  const next = direction > 0 ? Math.ceil(stop) : Math.floor(stop);
  return onBoard(Math.round((GATE_CENTRES[0] + next * step) * 100) / 100);
}

/** Turns an angle by a step, and never into sideways. */
export const stepAngle = (angle: number, by: number): number =>
  clamp(Math.round((angle + by) * 1e4) / 1e4, -WIDEST_ANGLE, WIDEST_ANGLE);

export const stepPower = (power: number, by: number): number =>
  clamp(Math.round((power + by) * 1e3) / 1e3, 0, 1);

/** Where a pushing finger was, from where it began, and when, in ms. */
export interface Sample extends Stroke {
  time: number;
}

/** ms. A push is as fast as its last moments. */
const PUSH_MEMORY = 90;
/** Full pulls a second. A finger this fast gives full power. */
const FASTEST_PUSH = 11;
/** A finger that has slowed to less than this has thought better of it. */
const LEAST_PUSH = 0.25;

/** The angle and power of a push from its latest samples, or null if it would slide nothing. */
export function readPush(samples: readonly Sample[], roomy: number): Omit<Slide, 'lane'> | null {
  const last = samples[samples.length - 1];
  const first = samples.findLast(({ time }) => time <= last.time - PUSH_MEMORY) ?? samples[0];
  const [forward, right] = [last.forward - first.forward, last.right - first.right];
  const finger = Math.atan2(right, forward);
  const speed = (1000 * Math.hypot(forward, right)) / roomy / Math.max(last.time - first.time, 1);
  // The root widens the window to what a hand can repeat: from one speed to nearly twice that.
  const power = Math.min(Math.sqrt(speed / FASTEST_PUSH), 1);
  return power < LEAST_PUSH || Math.abs(finger) > WIDEST_ANGLE
    ? null
    : { angle: easeAngle(finger), power };
}
