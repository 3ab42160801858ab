// A position's worth: the lead and the fences in hand, corrected by a small network that has
// learned from self-play. It is all whole numbers, so every device judges alike.
import {
  FENCE_ROWS,
  fenceAsSeen,
  handsRow,
  OTHER_PAWN_ROWS,
  otherWayRow,
  outputRow,
  OWN_PAWN_ROWS,
  ownWayRow,
  ROWS,
  squareAsSeen,
  UNITS,
} from './inputs.ts';
import { weights } from './weights.ts';

export const STEP = 100;
const FENCE = 120;
/** A race that the opponent has no fence to stop. Far above any lead, and far below a win. */
export const RACE_WON = 6000;
/** The network's sum is this many bits finer than a worth. */
export const OUTPUT_BITS = 3;
export const NO_FENCE = -1;

// Two units share a word, 16 bits each, so one addition serves both. The last row is blank.
const PAIRS = UNITS / 2;
const pairs = new Int32Array((ROWS + 1) * PAIRS);

/** Takes up `weights` as they now are. Only training changes them. */
export function pairWeights(): void {
  for (let pair = 0; pair < ROWS * PAIRS; pair++)
    pairs[pair] = weights[2 * pair] + (weights[2 * pair + 1] << 16);
}
pairWeights();

/** For each player, the sum of the placed fences' rows, which most moves leave alone. */
const fenceSums = new Int32Array(2 * PAIRS);

export function clearFences(): void {
  fenceSums.fill(0);
}

/** Shows the network a fence with 1, or takes it away again with -1. */
export function showFence(fence: number, by: 1 | -1): void {
  const first = (FENCE_ROWS + fenceAsSeen(fence, 0)) * PAIRS;
  const second = (FENCE_ROWS + fenceAsSeen(fence, 1)) * PAIRS;
  for (let pair = 0; pair < PAIRS; pair++) {
    fenceSums[pair] += Math.imul(by, pairs[first + pair]);
    fenceSums[PAIRS + pair] += Math.imul(by, pairs[second + pair]);
  }
}

/** Math.max(sum, 0) without a branch, which would be guessed wrong too often. */
const excitement = (sum: number): number => sum & ~(sum >> 31);

export const plainWorth = (lead: number, ownLeft: number, otherLeft: number): number =>
  STEP * lead + STEP / 2 + FENCE * (ownLeft - otherLeft);

/** The worth to `turn`, who moves. `newFence` is one more on the board than has been shown. */
export function evaluate(
  turn: number,
  ownPawn: number,
  otherPawn: number,
  ownWay: number,
  otherWay: number,
  ownLeft: number,
  otherLeft: number,
  newFence: number,
): number {
  const lead = otherWay - ownWay;
  // A jump can still win a step back, so the lead must be one more than enough.
  if (otherLeft === 0 && lead >= 1) return RACE_WON - 40 * ownWay + 10 * (lead + 3 * ownLeft);
  if (ownLeft === 0 && lead <= -2) return 40 * otherWay - RACE_WON + 10 * (lead - 3 * otherLeft);

  const fences = turn * PAIRS;
  const fence = (newFence === NO_FENCE ? ROWS : FENCE_ROWS + fenceAsSeen(newFence, turn)) * PAIRS;
  const own = (OWN_PAWN_ROWS + squareAsSeen(ownPawn, turn)) * PAIRS;
  const other = (OTHER_PAWN_ROWS + squareAsSeen(otherPawn, turn)) * PAIRS;
  const near = ownWayRow(ownWay) * PAIRS;
  const far = otherWayRow(otherWay) * PAIRS;
  const hands = handsRow(ownLeft, otherLeft) * PAIRS;
  const output = outputRow(ownLeft, otherLeft) * UNITS;
  let sum = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const both =
      (fenceSums[fences + pair] +
        pairs[fence + pair] +
        pairs[own + pair] +
        pairs[other + pair] +
        pairs[near + pair] +
        pairs[far + pair] +
        pairs[hands + pair]) |
      0;
    const first = Math.imul(excitement((both << 16) >> 16), weights[output + 2 * pair]);
    const second = Math.imul(excitement((both + 0x8000) >> 16), weights[output + 2 * pair + 1]);
    sum = (sum + first + second) | 0;
  }
  return plainWorth(lead, ownLeft, otherLeft) + (sum >> OUTPUT_BITS);
}
