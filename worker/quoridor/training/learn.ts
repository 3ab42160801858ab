// Fits the network to lessons by gradient descent on the cross-entropy, one lesson at a time.
import type { Random } from '../../random.ts';
import { OUTPUT_BITS, plainWorth } from '../search/evaluate.ts';
import * as inputs from '../search/inputs.ts';
import { chanceOf, ODDS } from './chance.ts';
import {
  CERTAIN,
  CHANCE,
  FIRST_FENCE,
  LESSON,
  NONE,
  OTHER_HAND,
  OTHER_PAWN,
  OTHER_WAY,
  OWN_HAND,
  OWN_PAWN,
  OWN_WAY,
} from './lesson.ts';

export interface Learned {
  weights: Int8Array;
  /** Before rounding, on the last fiftieth of the lessons, which is held out. */
  error: number;
}

const { UNITS, ROWS, OUTPUT_ROWS } = inputs;
// What a weight of 1 becomes as a byte.
const INPUT_SCALE = 32;
const OUTPUT_SCALE = (ODDS << OUTPUT_BITS) / INPUT_SCALE;
/** The rate falls from this to nothing. */
const FIRST_RATE = 0.08;
const DECAY = 1e-4;

const rows = new Int32Array(LESSON);
const units = new Float32Array(UNITS);
const blame = new Float32Array(UNITS);

const mirroredSquare = (square: number): number => square + 8 - 2 * (square % 9);

/** Writes where a lesson's rows begin, and gives their count. Left and right are alike. */
function rowsOf(lessons: Uint8Array, at: number, mirrored: boolean): number {
  const square = (byte: number): number =>
    mirrored ? mirroredSquare(lessons[at + byte]) : lessons[at + byte];
  rows[0] = inputs.OWN_PAWN_ROWS + square(OWN_PAWN);
  rows[1] = inputs.OTHER_PAWN_ROWS + square(OTHER_PAWN);
  rows[2] = inputs.ownWayRow(lessons[at + OWN_WAY]);
  rows[3] = inputs.otherWayRow(lessons[at + OTHER_WAY]);
  rows[4] = inputs.handsRow(lessons[at + OWN_HAND], lessons[at + OTHER_HAND]);
  let count = 5;
  for (let byte = FIRST_FENCE; byte < LESSON && lessons[at + byte] !== NONE; byte++)
    rows[count++] = inputs.FENCE_ROWS + (lessons[at + byte] ^ (mirrored ? 7 : 0));
  return count;
}

/** Takes one lesson, and gives the squared error from before it. A rate of 0 only measures. */
function study(
  net: Float32Array,
  lessons: Uint8Array,
  at: number,
  mirrored: boolean,
  rate: number,
): number {
  const count = rowsOf(lessons, at, mirrored);
  const [own, other] = [lessons[at + OWN_HAND], lessons[at + OTHER_HAND]];
  const output = inputs.outputRow(own, other) * UNITS;
  units.fill(0);
  for (let index = 0; index < count; index++)
    for (let unit = 0, row = rows[index] * UNITS; unit < UNITS; unit++)
      units[unit] += net[row + unit];
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) sum += Math.max(units[unit], 0) * net[output + unit];
  const plain = plainWorth(lessons[at + OTHER_WAY] - lessons[at + OWN_WAY], own, other);
  const error = chanceOf(plain + ODDS * sum) - lessons[at + CHANCE] / CERTAIN;
  const kept = 1 - rate * DECAY;
  for (let unit = 0; unit < UNITS; unit++) {
    blame[unit] = units[unit] > 0 ? rate * error * net[output + unit] : 0;
    net[output + unit] = kept * net[output + unit] - 0.25 * rate * error * Math.max(units[unit], 0);
  }
  for (let index = 0; index < count; index++)
    for (let unit = 0, row = rows[index] * UNITS; unit < UNITS; unit++)
      net[row + unit] = kept * net[row + unit] - blame[unit];
  return error * error;
}

const scaleAt = (index: number): number =>
  index < OUTPUT_ROWS * UNITS ? INPUT_SCALE : OUTPUT_SCALE;

const netOf = (weights: Int8Array): Float32Array =>
  Float32Array.from(weights, (weight, index) => weight / scaleAt(index));

function measure(net: Float32Array, lessons: Uint8Array): number {
  let squares = 0;
  for (let at = 0; at < lessons.length; at += LESSON) squares += study(net, lessons, at, false, 0);
  return Math.sqrt(squares / (lessons.length / LESSON));
}

/** The root mean square error in the chance of a win. */
export const errorOf = (weights: Int8Array, lessons: Uint8Array): number =>
  measure(netOf(weights), lessons);

/** Gives better weights. `lessons` holds the lessons end to end. */
export function learn(
  weights: Int8Array,
  lessons: Uint8Array,
  passes: number,
  random: Random,
): Learned {
  // Zeros have no gradient, so a blank network starts from noise.
  const net = weights.every((weight) => weight === 0)
    ? Float32Array.from({ length: ROWS * UNITS }, () => 0.3 * (random() - 0.5))
    : netOf(weights);
  const studied = Math.floor(0.98 * (lessons.length / LESSON));
  for (let step = 0, steps = passes * studied; step < steps; step++) {
    const at = LESSON * Math.floor(random() * studied);
    study(net, lessons, at, random() < 0.5, FIRST_RATE * (1 - step / steps));
  }
  return {
    weights: Int8Array.from(net, (weight, index) =>
      Math.max(-127, Math.min(127, Math.round(weight * scaleAt(index)))),
    ),
    error: measure(net, lessons.subarray(LESSON * studied)),
  };
}
