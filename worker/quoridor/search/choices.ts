// The moves that a search weighs in one position, each with its ways and its worth at a glance.
import type { Board } from './board.ts';
import {
  BESIDE,
  CUTS_OTHER,
  CUTS_OWN,
  flagCuts,
  flagNearby,
  JOINING,
  NEARBY,
} from './candidates.ts';
import { evaluate, NO_FENCE } from './evaluate.ts';
import { setFence } from '../grid.ts';
import { FENCES, SQUARES } from '../notation.ts';
import { distance, NO_WAY } from '../paths.ts';
import { MOST_STEPS, writeSteps } from '../steps.ts';

export const WIN = 20_000;

/** Which fences to list: those that lengthen the other's way, those near the play too, or all. */
export const GAINING = 0;
export const NEAR = 1;
export const ALL = 2;

const MOST = MOST_STEPS + FENCES;
const TAKEN = -(1 << 30);
const steps = new Int32Array(MOST_STEPS);
const flags = new Uint8Array(FENCES);

function indexOfMost(values: Int32Array, count: number): number {
  let most = 0;
  for (let index = 1; index < count; index++) if (values[index] > values[most]) most = index;
  return most;
}

/** One is kept for each ply, so that a search allocates nothing. */
export class Choices {
  count = 0;
  /** How many positions have been measured for this list. */
  measured = 0;
  readonly moves = new Int32Array(MOST);
  readonly ownWays = new Int32Array(MOST);
  readonly otherWays = new Int32Array(MOST);
  readonly worths = new Int32Array(MOST);
  readonly ranks = new Int32Array(MOST);
  #board!: Board;
  #ply = 0;
  #ownWay = 0;
  #otherWay = 0;

  /** Empties the list for a position whose two ways are known. */
  begin(board: Board, ply: number, ownWay: number, otherWay: number): void {
    this.count = this.measured = 0;
    this.#board = board;
    this.#ply = ply;
    this.#ownWay = ownWay;
    this.#otherWay = otherWay;
  }

  /** Stops at a step that is worth `enough`, and says whether it did. */
  listSteps(enough: number): boolean {
    const board = this.#board;
    const { grid, turn, left } = board;
    const other = board.pawns[1 - turn];
    const otherWay = this.#otherWay;
    const end = writeSteps(grid, board.pawns[turn], other, steps, 0);
    for (let index = 0; index < end; index++) {
      const step = steps[index];
      const way = distance(grid, step, turn);
      this.measured++;
      // Going back to a position is as good as a draw, so the side that is ahead never does.
      let worth = 0;
      if (way === 0) worth = WIN - this.#ply;
      else if (!board.repeats(step))
        worth = -evaluate(
          1 - turn,
          other,
          step,
          otherWay,
          way,
          left[1 - turn],
          left[turn],
          NO_FENCE,
        );
      if (this.#add(step, way, otherWay, worth) >= enough) return true;
    }
    return false;
  }

  /** Lists one move that places a fence, if that is allowed here, and gives its worth. */
  listFence(move: number, breadth: number): number {
    return this.#tryFence(move - SQUARES, CUTS_OWN | CUTS_OTHER, breadth);
  }

  /** Leaves out the move that is `listed`, and stops at a fence that is worth `enough`. */
  listFences(breadth: number, listed: number, enough: number): void {
    const { grid, turn, pawns, placed } = this.#board;
    flags.fill(breadth === ALL ? NEARBY : 0);
    flagCuts(grid, pawns[1 - turn], 1 - turn, flags, CUTS_OTHER);
    flagCuts(grid, pawns[turn], turn, flags, CUTS_OWN);
    if (breadth === NEAR) {
      flagNearby(BESIDE[pawns[0]], flags);
      flagNearby(BESIDE[pawns[1]], flags);
      for (let index = 0; index < placed.length; index++) flagNearby(JOINING[placed[index]], flags);
    }
    for (let fence = 0; fence < FENCES; fence++) {
      const flag = flags[fence];
      if ((flag & (CUTS_OTHER | NEARBY)) === 0 || SQUARES + fence === listed) continue;
      if (this.#tryFence(fence, flag, breadth) >= enough) return;
    }
  }

  worthiest(): number {
    return indexOfMost(this.worths, this.count);
  }

  /** The index of the best-ranked choice that has not been taken yet. */
  takeNext(): number {
    const next = indexOfMost(this.ranks, this.count);
    this.ranks[next] = TAKEN;
    return next;
  }

  #tryFence(fence: number, flag: number, breadth: number): number {
    const { grid, turn, left, pawns } = this.#board;
    if (grid.clashes[fence] > 0) return -WIN;
    const pawn = pawns[turn];
    const other = pawns[1 - turn];
    this.measured++;
    setFence(grid, fence, 1);
    const otherWay = flag & CUTS_OTHER ? distance(grid, other, 1 - turn) : this.#otherWay;
    const useful = breadth === GAINING ? otherWay > this.#otherWay : otherWay !== NO_WAY;
    const way = useful && flag & CUTS_OWN ? distance(grid, pawn, turn) : this.#ownWay;
    setFence(grid, fence, -1);
    if (!useful || way === NO_WAY) return -WIN;
    const worth = evaluate(
      1 - turn,
      other,
      pawn,
      otherWay,
      way,
      left[1 - turn],
      left[turn] - 1,
      fence,
    );
    return this.#add(SQUARES + fence, way, otherWay, -worth);
  }

  #add(move: number, ownWay: number, otherWay: number, worth: number): number {
    const index = this.count++;
    this.moves[index] = move;
    this.ownWays[index] = ownWay;
    this.otherWays[index] = otherWay;
    this.worths[index] = worth;
    return worth;
  }
}
