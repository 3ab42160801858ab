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

/** For each player, the sum of the placed fences' rows, which most moves leave alone. */
const fenceSums = new Int32Array(2 * UNITS);
const BLANK = new Int8Array(UNITS);

export function clearFences(): void {
  fenceSums.fill(0);
}

/** Shows the network a fence with 1, or takes it away again with -1. */
export function showFence(fence: number, by: 1 | -1): void {
  const first = (FENCE_ROWS + fenceAsSeen(fence, 0)) * UNITS;
  const second = (FENCE_ROWS + fenceAsSeen(fence, 1)) * UNITS;
  for (let unit = 0; unit < UNITS; unit++) {
    fenceSums[unit] += by * weights[first + unit];
    fenceSums[UNITS + unit] += by * weights[second + unit];
  }
}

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

  const fences = turn * UNITS;
  const fresh = newFence === NO_FENCE ? BLANK : weights;
  const fence = newFence === NO_FENCE ? 0 : (FENCE_ROWS + fenceAsSeen(newFence, turn)) * UNITS;
  const own = (OWN_PAWN_ROWS + squareAsSeen(ownPawn, turn)) * UNITS;
  const other = (OTHER_PAWN_ROWS + squareAsSeen(otherPawn, turn)) * UNITS;
  const near = ownWayRow(ownWay) * UNITS;
  const far = otherWayRow(otherWay) * UNITS;
  const hands = handsRow(ownLeft, otherLeft) * UNITS;
  const output = outputRow(ownLeft, otherLeft) * UNITS;
  let sum = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const excited =
      fenceSums[fences + unit] +
      fresh[fence + unit] +
      weights[own + unit] +
      weights[other + unit] +
      weights[near + unit] +
      weights[far + unit] +
      weights[hands + unit];
    // The mask is Math.max(excited, 0) without a branch, which would be guessed wrong too often.
    sum = (sum + Math.imul(excited & ~(excited >> 31), weights[output + unit])) | 0;
  }
  return plainWorth(lead, ownLeft, otherLeft) + (sum >> OUTPUT_BITS);
}
