// Fits the network to lessons by gradient descent on the cross-entropy, one lesson at a time.
import { OUTPUT_BITS, plainWorth } from '../../worker/quoridor/search/evaluate.ts';
import * as inputs from '../../worker/quoridor/search/inputs.ts';
import { chanceOf, LESSON, NONE, ODDS } from './self-play.js';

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

const mirroredSquare = (square) => square + 8 - 2 * (square % 9);

/** Writes where a lesson's rows begin, and gives their count. Left and right are alike. */
function rowsOf(lessons, at, mirrored) {
  const square = (byte) => (mirrored ? mirroredSquare(lessons[at + byte]) : lessons[at + byte]);
  rows[0] = inputs.OWN_PAWN_ROWS + square(1);
  rows[1] = inputs.OTHER_PAWN_ROWS + square(2);
  rows[2] = inputs.ownWayRow(lessons[at + 3]);
  rows[3] = inputs.otherWayRow(lessons[at + 4]);
  rows[4] = inputs.handsRow(lessons[at + 5], lessons[at + 6]);
  let count = 5;
  for (let byte = 7; byte < LESSON && lessons[at + byte] !== NONE; byte++)
    rows[count++] = inputs.FENCE_ROWS + (lessons[at + byte] ^ (mirrored ? 7 : 0));
  return count;
}

/** Takes one lesson, and gives the squared error from before it. A rate of 0 only measures. */
function study(net, lessons, at, mirrored, rate) {
  const count = rowsOf(lessons, at, mirrored);
  const [own, other] = [lessons[at + 5], lessons[at + 6]];
  const output = inputs.outputRow(own, other) * UNITS;
  units.fill(0);
  for (let index = 0; index < count; index++)
    for (let unit = 0, row = rows[index] * UNITS; unit < UNITS; unit++)
      units[unit] += net[row + unit];
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) sum += Math.max(units[unit], 0) * net[output + unit];
  const plain = plainWorth(lessons[at + 4] - lessons[at + 3], own, other);
  const error = chanceOf(plain + ODDS * sum) - lessons[at] / 255;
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

const scaleAt = (index) => (index < OUTPUT_ROWS * UNITS ? INPUT_SCALE : OUTPUT_SCALE);

/** Gives better weights, and their error on the last fiftieth of the lessons, which is kept back. */
export function learn(weights, lessons, passes, random) {
  const blank = weights.every((weight) => weight === 0);
  const net = Float32Array.from({ length: ROWS * UNITS }, (_, index) =>
    blank ? 0.3 * (random() - 0.5) : weights[index] / scaleAt(index),
  );
  const all = lessons.length / LESSON;
  const studied = Math.floor(0.98 * all);
  for (let step = 0, steps = passes * studied; step < steps; step++) {
    const at = LESSON * Math.floor(random() * studied);
    study(net, lessons, at, random() < 0.5, FIRST_RATE * (1 - step / steps));
  }
  let squares = 0;
  for (let lesson = studied; lesson < all; lesson++)
    squares += study(net, lessons, LESSON * lesson, false, 0);
  return {
    weights: Int8Array.from(net, (weight, index) =>
      Math.max(-127, Math.min(127, Math.round(weight * scaleAt(index)))),
    ),
    error: Math.sqrt(squares / (all - studied)),
  };
}
