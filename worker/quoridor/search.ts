// Iterative-deepening alpha-beta. A node is a position that is reached and has its ways measured.
import type { Random } from '../random.ts';
import {
  BESIDE,
  CUTS_OTHER,
  CUTS_OWN,
  flagCuts,
  flagNearby,
  JOINING,
  NEARBY,
} from './candidates.ts';
import { evaluate, STEP } from './evaluate.ts';
import { gridOf, setFence, type Grid } from './grid.ts';
import {
  AT_LEAST,
  AT_MOST,
  depthIn,
  EXACT,
  FENCE_KEYS,
  forget,
  memory,
  moveIn,
  packed,
  PAWN_KEYS,
  SPENT_KEYS,
  TURN_KEY,
  worthIn,
} from './memory.ts';
import { fenceOf, FENCES, squareOf, SQUARES } from './notation.ts';
import { distance, NO_WAY } from './paths.ts';
import { isHome, writeSteps } from './steps.ts';
import type { State } from './types.ts';

const WIN = 20_000;
/** Beyond this, a worth is a win or a loss in so many plies. */
const DECIDED = WIN - 200;
const DEEPEST = 40;
const MOVES = SQUARES + FENCES;
const NO_MOVE = 255;

// The moves of each ply, with both ways after each, and the order in which to try them.
const moves = new Int32Array((DEEPEST + 1) * MOVES);
const ownWays = new Int8Array(moves.length);
const otherWays = new Int8Array(moves.length);
const ranks = new Int32Array(moves.length);
const flags = new Uint8Array((DEEPEST + 1) * FENCES);

export class Search {
  nodes = 0;
  /** The deepest iteration that was finished. */
  depth = 0;
  best = NO_MOVE;
  readonly #budget: number;
  readonly #random: Random;
  readonly #grid: Grid;
  readonly #pawns: Int32Array;
  readonly #left: Int32Array;
  readonly #placed: number[];
  readonly #mask: number;
  /** The keys of the game's positions since its last fence, and then of the line being searched. */
  readonly #line: number[];
  readonly #cutoffs = new Int32Array(2 * MOVES);
  readonly #killers = new Int32Array(DEEPEST + 1).fill(NO_MOVE);
  readonly #turn: number;

  constructor(state: State, budget: number, random: Random) {
    this.#budget = budget;
    this.#random = random;
    this.#grid = gridOf(state.fences);
    this.#pawns = Int32Array.from(state.pawns, squareOf);
    this.#left = Int32Array.from(state.fencesLeft);
    this.#placed = state.fences.map(fenceOf);
    this.#mask = forget(budget);
    this.#turn = state.turn;
    const keyOf = (seen: string): number =>
      PAWN_KEYS[squareOf(seen)] ^
      PAWN_KEYS[SQUARES + squareOf(seen.slice(2))] ^
      (seen[4] === '1' ? TURN_KEY : 0);
    this.#line = [...state.seen.slice(0, -1), `${state.pawns.join('')}${state.turn}`].map(keyOf);
  }

  run(): this {
    const turn = this.#turn;
    const key = this.#line.pop() ?? 0;
    const ownWay = distance(this.#grid, this.#pawns[turn], turn);
    const otherWay = distance(this.#grid, this.#pawns[1 - turn], 1 - turn);
    for (let depth = 1; depth < DEEPEST; depth++) {
      const worth = this.#search(key, turn, ownWay, otherWay, depth, 0, -WIN, WIN);
      if (this.#spent) break;
      this.depth = depth;
      if (Math.abs(worth) > DECIDED) break;
    }
    return this;
  }

  /** The first iteration always finishes, so there is always a move. */
  get #spent(): boolean {
    return this.nodes >= this.#budget && this.depth > 0;
  }

  /** Writes a ply's moves and their ways. Far from the leaves, quiet fences are among them. */
  #generate(turn: number, ownWay: number, otherWay: number, depth: number, ply: number): number {
    const grid = this.#grid;
    const pawn = this.#pawns[turn];
    const other = this.#pawns[1 - turn];
    const first = ply * MOVES;
    let end = writeSteps(grid, pawn, other, moves, first);
    for (let index = first; index < end; index++) {
      ownWays[index] = distance(grid, moves[index], turn);
      otherWays[index] = otherWay;
    }
    this.nodes += end - first;
    if (this.#left[turn] === 0) return end;

    const at = ply * FENCES;
    const quiet = depth >= 3 && this.#left[1 - turn] > 0;
    flags.fill(ply === 0 ? NEARBY : 0, at, at + FENCES);
    flagCuts(grid, other, 1 - turn, flags, at, CUTS_OTHER);
    flagCuts(grid, pawn, turn, flags, at, CUTS_OWN);
    if (quiet) {
      flagNearby(BESIDE[pawn], flags, at);
      flagNearby(BESIDE[other], flags, at);
      for (const fence of this.#placed) flagNearby(JOINING[fence], flags, at);
    }
    for (let fence = 0; fence < FENCES; fence++) {
      const flag = flags[at + fence];
      if ((flag & (CUTS_OTHER | NEARBY)) === 0 || grid.clashes[fence] > 0) continue;
      setFence(grid, fence, 1);
      const others = flag & CUTS_OTHER ? distance(grid, other, 1 - turn) : otherWay;
      const useful = others > otherWay || (others === otherWay && (depth >= 3 || ply === 0));
      const own = useful && flag & CUTS_OWN ? distance(grid, pawn, turn) : ownWay;
      setFence(grid, fence, -1);
      if (flag & (CUTS_OTHER | CUTS_OWN)) this.nodes++;
      if (!useful || own === NO_WAY) continue;
      moves[end] = SQUARES + fence;
      ownWays[end] = own;
      otherWays[end++] = others;
    }
    return end;
  }

  /** The remembered move first, then by path difference, then by what has cut searches short. */
  #rank(turn: number, ply: number, end: number, lead: number, remembered: number): void {
    for (let index = ply * MOVES; index < end; index++) {
      const move = moves[index];
      const gain = otherWays[index] - ownWays[index] - lead - (move < SQUARES ? 0 : 1);
      const luck = ply === 0 ? Math.floor(this.#random() * 64) : 0;
      const known = move === remembered ? 1 << 24 : move === this.#killers[ply] ? 3000 : 0;
      ranks[index] =
        known + 1024 * gain + Math.min(this.#cutoffs[turn * MOVES + move], 2000) + luck;
    }
  }

  #after(
    key: number,
    turn: number,
    index: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const move = moves[index];
    const left = this.#left;
    const isStep = move < SQUARES;
    if (isStep && isHome(move, turn)) return WIN - ply;
    const from = this.#pawns[turn];
    const stepped =
      key ^
      TURN_KEY ^
      (isStep ? PAWN_KEYS[turn * SQUARES + from] ^ PAWN_KEYS[turn * SQUARES + move] : 0);
    // Going back to a position is as good as a draw, so the side that is ahead never does.
    if (isStep && this.#line.includes(stepped)) return 0;
    if (depth <= 1)
      return -evaluate(
        otherWays[index],
        ownWays[index],
        left[1 - turn],
        left[turn] - (isStep ? 0 : 1),
      );

    let next = stepped;
    if (isStep) this.#pawns[turn] = move;
    else {
      next ^= FENCE_KEYS[move - SQUARES] ^ (turn === 0 ? SPENT_KEYS[left[0]] : 0);
      setFence(this.#grid, move - SQUARES, 1);
      this.#placed.push(move - SQUARES);
      left[turn]--;
    }
    const worth = -this.#search(
      next,
      1 - turn,
      otherWays[index],
      ownWays[index],
      depth - 1,
      ply + 1,
      -beta,
      -alpha,
    );
    if (isStep) this.#pawns[turn] = from;
    else {
      setFence(this.#grid, move - SQUARES, -1);
      this.#placed.pop();
      left[turn]++;
    }
    return worth;
  }

  #search(
    key: number,
    turn: number,
    ownWay: number,
    otherWay: number,
    depth: number,
    ply: number,
    floor: number,
    beta: number,
  ): number {
    this.nodes++;
    const slot = 2 * (key & this.#mask);
    const entry = memory[slot] === key ? memory[slot + 1] : 0;
    if (entry !== 0 && ply > 0 && depthIn(entry) >= depth) {
      const worth = fromPly(worthIn(entry), -ply);
      if ((entry & AT_LEAST && worth >= beta) || (entry & AT_MOST && worth <= floor)) return worth;
    }
    // The mover can nearly always do at least as well as standing here, by stepping on.
    if (depth <= 2 && ply > 0 && otherWay > 2 && beta < DECIDED) {
      const standing = evaluate(ownWay, otherWay, this.#left[turn], this.#left[1 - turn]);
      if (standing - (depth - 1) * 4 * STEP >= beta) return standing - (depth - 1) * 4 * STEP;
    }

    const first = ply * MOVES;
    const end = this.#generate(turn, ownWay, otherWay, depth, ply);
    this.#rank(
      turn,
      ply,
      end,
      otherWay - ownWay,
      ply === 0 ? this.best : entry ? moveIn(entry) : NO_MOVE,
    );
    this.#line.push(key);
    let alpha = floor;
    let best = -WIN;
    let bestMove = NO_MOVE;
    for (let tried = 0; tried < end - first && alpha < beta; tried++) {
      const index = takeNext(first, end);
      // Late moves, and quiet ones above all, get a shallow look first.
      const quiet = otherWays[index] <= otherWay && ownWays[index] >= ownWay;
      const spared =
        depth < 3 || tried < 3
          ? 0
          : quiet && tried > 8 && depth > 4
            ? 3
            : quiet || tried > 6
              ? 2
              : 0;
      let worth =
        tried === 0
          ? alpha + 1
          : this.#after(
              key,
              turn,
              index,
              Math.max(depth - spared, Math.min(depth, 2)),
              ply,
              alpha,
              alpha + 1,
            );
      if (worth > alpha && (tried === 0 || spared > 0 || worth < beta))
        worth = this.#after(key, turn, index, depth, ply, alpha, beta);
      if (this.#spent) break;
      if (worth <= best) continue;
      best = worth;
      bestMove = moves[index];
      if (ply === 0) this.best = bestMove;
      alpha = Math.max(alpha, worth);
    }
    this.#line.pop();
    if (this.#spent) return 0;
    if (best >= beta) {
      this.#killers[ply] = bestMove;
      this.#cutoffs[turn * MOVES + bestMove] += depth * depth;
    }
    memory[slot] = key;
    memory[slot + 1] = packed(
      fromPly(best, ply),
      bestMove,
      depth,
      best >= beta ? AT_LEAST : best <= floor ? AT_MOST : EXACT,
    );
    return best;
  }
}

/** A win is remembered by its distance from the position, not from the root. */
const fromPly = (worth: number, ply: number): number =>
  worth > DECIDED ? worth + ply : worth < -DECIDED ? worth - ply : worth;

function takeNext(first: number, end: number): number {
  let next = first;
  for (let index = first + 1; index < end; index++) if (ranks[index] > ranks[next]) next = index;
  ranks[next] = -0x80000000;
  return next;
}
