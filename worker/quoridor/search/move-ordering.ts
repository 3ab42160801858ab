// What a search has found to work, so that it tries the same first in other positions.
import { FENCES, SQUARES } from '../notation.ts';

export const NO_MOVE = 255;
export const DEEPEST = 60;

const MOVES = SQUARES + FENCES;
/** A move's credit stays within this many bits, either way. */
const CREDIT_BITS = 14;
/** The most that credit adds to a rank, and what being the killer adds. A step is 100. */
const FAVOUR = 300;

export class MoveOrdering {
  /** For each ply, the fence that last refuted a move. */
  readonly killers = new Int32Array(DEEPEST).fill(NO_MOVE);
  readonly #credits = new Int32Array(2 * MOVES);

  /** What to add to a move's worth at a glance, to rank it. */
  favour(turn: number, move: number, ply: number): number {
    const earned = (this.#credits[turn * MOVES + move] * FAVOUR) >> CREDIT_BITS;
    return move === this.killers[ply] ? earned + FAVOUR : earned;
  }

  /** Notes whether a move was a refutation. Deep results count for more, and old ones fade. */
  note(turn: number, move: number, ply: number, depth: number, refuted: boolean): void {
    const index = turn * MOVES + move;
    const weight = Math.min(depth * depth, 125) * (refuted ? 16 : 4);
    const faded = (this.#credits[index] * weight) >> CREDIT_BITS;
    this.#credits[index] += (refuted ? weight : -weight) - faded;
    if (refuted && move >= SQUARES) this.killers[ply] = move;
  }
}
