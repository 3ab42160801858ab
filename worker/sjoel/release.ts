// From what a player asks for to a moving disc.
import { refuse, type Refusal } from '../contract.ts';
import { RADIUS, START_X, WIDTH } from './board.ts';
import { TOP_SPEED } from './physics/step.ts';
import { launch } from './physics/world.ts';
import { inSteps } from './steps.ts';

export interface Slide {
  /** The disc's `y` at the start, in cm. */
  lane: number;
  /** Radians from straight ahead, positive to the right. */
  angle: number;
  /** From 0 to 1. */
  power: number;
}

function whyNotFinite(field: keyof Slide, value: unknown): string | null {
  if (Number.isFinite(value)) return null;
  if (value === undefined) return `The slide's ${field} is missing.`;
  const given = typeof value === 'number' ? value : `of type ${typeof value}`;
  return `The ${field} must be a finite number, but is ${given}.`;
}

export function readSlide(asked: Slide): { ok: true; slide: Slide } | Refusal {
  if (typeof asked !== 'object' || asked === null) {
    return refuse('A slide needs a lane, an angle and a power.');
  }
  const reason =
    whyNotFinite('lane', asked.lane) ??
    whyNotFinite('angle', asked.angle) ??
    whyNotFinite('power', asked.power);
  if (reason) return refuse(reason);
  const [lane, angle, power] = inSteps(asked);
  if (lane < RADIUS || lane > WIDTH - RADIUS) {
    return refuse(`Lane ${lane} is off the board: use ${RADIUS} to ${WIDTH - RADIUS} cm.`);
  }
  if (Math.abs(angle) >= Math.PI / 2) {
    return refuse(`An angle of ${angle} rad is sideways or backward: a slide goes up the board.`);
  }
  if (power < 0 || power > 1) return refuse(`The power must be from 0 to 1, but is ${power}.`);
  return { ok: true, slide: { lane, angle, power } };
}

/** Puts the disc on the board. Math.sin and Math.cos differ between engines; a series does not. */
export function release({ lane, angle, power }: Slide): void {
  const squared = angle * angle;
  let cos = 1;
  let sin = 1;
  for (let term = 16; term > 0; term -= 2) {
    cos = 1 - (cos * squared) / (term * (term - 1));
    sin = 1 - (sin * squared) / (term * (term + 1));
  }
  sin *= angle;
  const length = Math.sqrt(cos * cos + sin * sin);
  launch({ x: START_X, y: lane }, cos / length, sin / length, power * TOP_SPEED);
}
