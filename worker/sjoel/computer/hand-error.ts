import type { Random } from '../../random.ts';
import { RADIUS, WIDTH } from '../board.ts';
import type { Slide } from '../release.ts';
import { STEPS } from '../steps.ts';

// For a shake of 1, each error's standard deviation. Lane and angle each put a disc about 0.8 cm
// off at the gate.
const LANE_ERROR = 0.8;
const ANGLE_ERROR = 0.005;
const POWER_ERROR = 0.035;

/** Nearly a bell curve, but with no freak beyond three deviations. */
export const wobble = (random: Random): number => 2 * (random() + random() + random() - 1.5);

const held = (value: number, low: number, high: number, steps: number): number =>
  Math.round(Math.min(Math.max(value, low), high) * steps) / steps + 0;

/** What a hand makes of the slide that was meant. The result is always a legal slide. */
export function withError({ lane, angle, power }: Slide, shake: number, random: Random): Slide {
  return {
    lane: held(lane + wobble(random) * shake * LANE_ERROR, RADIUS, WIDTH - RADIUS, STEPS.lane),
    angle: held(angle + wobble(random) * shake * ANGLE_ERROR, -1, 1, STEPS.angle),
    power: held(power + wobble(random) * shake * POWER_ERROR, 0, 1, STEPS.power),
  };
}
