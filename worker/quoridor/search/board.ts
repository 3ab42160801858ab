// The position that a search changes and changes back. Only one is in use at a time.
import { seeded } from '../../random.ts';
import { clearFences, showFence } from './evaluate.ts';
import { gridOf, setFence, type Grid } from '../grid.ts';
import { fenceOf, FENCES, readPosition, squareOf, SQUARES } from '../notation.ts';
import type { State } from '../types.ts';

const random = seeded(81);
const FENCE_KEYS = Int32Array.from({ length: FENCES }, () => random() * 0x100000000);

// A stance is all but the fences, in one number: 7 bits a pawn, the turn, and 4 bits a hand.
const TURN_BIT = 1 << 14;
const HANDS_SHIFT = 15;
const stanceOf = (first: number, second: number, turn: number, left: Int32Array): number =>
  first | (second << 7) | (turn * TURN_BIT) | ((left[0] | (left[1] << 4)) << HANDS_SHIFT);

export class Board {
  readonly grid: Grid = gridOf([]);
  readonly pawns: Int32Array;
  readonly left: Int32Array;
  readonly placed: number[] = [];
  turn: number;
  hash = 0;
  stance: number;
  /** The stances before this one: the game's since its last fence, and then the search's. */
  readonly #earlier: number[];

  constructor(state: State) {
    this.pawns = Int32Array.from(state.pawns, squareOf);
    this.left = Int32Array.from(state.fencesLeft);
    this.turn = state.turn;
    this.stance = stanceOf(this.pawns[0], this.pawns[1], state.turn, this.left);
    this.#earlier = state.seen
      .slice(0, -1)
      .map(readPosition)
      .map(({ pawns, turn }) => stanceOf(pawns[0], pawns[1], turn, this.left));
    clearFences();
    for (const fence of state.fences.map(fenceOf)) {
      this.placed.push(fence);
      this.#setFence(fence, 1);
    }
  }

  #setFence(fence: number, by: 1 | -1): void {
    setFence(this.grid, fence, by);
    showFence(fence, by);
    this.hash ^= FENCE_KEYS[fence];
  }

  make(move: number): void {
    const { turn, pawns, left } = this;
    this.#earlier.push(this.stance);
    if (move < SQUARES) pawns[turn] = move;
    else {
      this.placed.push(move - SQUARES);
      this.#setFence(move - SQUARES, 1);
      left[turn]--;
    }
    this.turn = 1 - turn;
    this.stance = stanceOf(pawns[0], pawns[1], 1 - turn, left);
  }

  takeBack(move: number): void {
    const turn = 1 - this.turn;
    this.turn = turn;
    this.stance = this.#earlier.pop() ?? 0;
    if (move < SQUARES) this.pawns[turn] = (this.stance >> (7 * turn)) & 0x7f;
    else {
      this.placed.pop();
      this.#setFence(move - SQUARES, -1);
      this.left[turn]++;
    }
  }

  /** Whether the mover's step would bring an earlier position back. */
  repeats(step: number): boolean {
    const earlier = this.#earlier;
    const next = this.stance ^ TURN_BIT ^ ((this.pawns[this.turn] ^ step) << (7 * this.turn));
    for (let index = earlier.length - 3; index >= 0; index -= 2) {
      if (earlier[index] === next) return true;
      if ((earlier[index] ^ next) >> HANDS_SHIFT) break;
    }
    return false;
  }
}
