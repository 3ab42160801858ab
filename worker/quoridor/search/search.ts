// Iterative-deepening alpha-beta. A node is a position that is reached and has its ways measured.
import type { Random } from '../../random.ts';
import { Board } from './board.ts';
import { ALL, Choices, GAINING, WIN } from './choices.ts';
import { DEEPEST, MoveOrdering, NO_MOVE } from './move-ordering.ts';
import {
  AT_LEAST,
  AT_MOST,
  depthIn,
  EXACT,
  forget,
  moveIn,
  packed,
  recall,
  remember,
  worthIn,
} from './transpositions.ts';
import { SQUARES } from '../notation.ts';
import { distance } from '../paths.ts';
import { breadthAt, hopeAt, pliesSpared } from './pruning.ts';
import type { State } from '../types.ts';

/** Beyond this, a worth is a win or a loss in so many plies. */
const DECIDED = WIN - 200;
/** No worth reaches this, so a list that would stop at it is complete. */
const NEVER = WIN + 1;
const FIRST_RANK = 1 << 20;
/** How far the seed may shift a move's rank, which settles the choice between equals. */
const LUCK = 32;

const CHOICES = Array.from({ length: DEEPEST }, () => new Choices());

const isFence = (move: number): boolean => move >= SQUARES && move !== NO_MOVE;

/** A win is remembered by its distance from the position, not from the root. */
const fromPly = (worth: number, ply: number): number =>
  worth > DECIDED ? worth + ply : worth < -DECIDED ? worth - ply : worth;

export class Search {
  nodes = 0;
  /** The deepest iteration that was finished, and the worth that it found. */
  depth = 0;
  worth = 0;
  best = NO_MOVE;
  readonly #budget: number;
  readonly #random: Random;
  readonly #board: Board;
  readonly #ordering = new MoveOrdering();

  constructor(state: State, budget: number, random: Random) {
    this.#budget = budget;
    this.#random = random;
    this.#board = new Board(state);
    forget(budget);
  }

  run(): this {
    const { grid, pawns, turn } = this.#board;
    const ownWay = distance(grid, pawns[turn], turn);
    const otherWay = distance(grid, pawns[1 - turn], 1 - turn);
    for (let depth = 1; depth < DEEPEST; depth++) {
      CHOICES[0].begin(this.#board, 0, ownWay, otherWay);
      const worth = this.#search(depth, 0, -WIN, WIN);
      if (this.#spent) break;
      this.depth = depth;
      this.worth = worth;
      // An end that is seen at the edge of the search may rest on a fence that was skipped.
      if (2 * (WIN - Math.abs(worth)) < depth) break;
    }
    return this;
  }

  /** Two iterations always finish, so the least budget has a move and sees a threat to win. */
  get #spent(): boolean {
    return this.nodes >= this.#budget && this.depth > 1;
  }

  /** The last ply, where the worths at a glance are all that there is to know. */
  #glance(ply: number, beta: number): number {
    const choices = CHOICES[ply];
    const { killers } = this.#ordering;
    const killer = killers[ply];
    const { left, turn } = this.#board;
    const done =
      choices.listSteps(beta) ||
      left[turn] === 0 ||
      (isFence(killer) && choices.listFence(killer, GAINING) >= beta);
    if (!done) choices.listFences(GAINING, killer, beta);
    this.nodes += choices.measured;
    const best = choices.worthiest();
    const move = choices.moves[best];
    if (ply === 0) this.best = move;
    if (choices.worths[best] >= beta && isFence(move)) killers[ply] = move;
    return choices.worths[best];
  }

  /** The worth of one of this ply's choices, to the player who makes it. */
  #follow(index: number, depth: number, ply: number, alpha: number, beta: number): number {
    const board = this.#board;
    const { moves, worths, ownWays, otherWays } = CHOICES[ply];
    const move = moves[index];
    const worth = worths[index];
    if (worth > DECIDED || (worth === 0 && move < SQUARES && board.repeats(move))) return worth;
    board.make(move);
    CHOICES[ply + 1].begin(board, ply + 1, otherWays[index], ownWays[index]);
    const found = -this.#search(depth - 1, ply + 1, -beta, -alpha);
    board.takeBack(move);
    return found;
  }

  /** A later choice is expected to be no better, and gets a full search only if it surprises. */
  #doubt(
    index: number,
    tried: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const spared = pliesSpared(depth, tried, alpha - CHOICES[ply].worths[index]);
    let worth = this.#follow(index, depth - spared, ply, alpha, alpha + 1);
    if (worth > alpha && spared > 0) worth = this.#follow(index, depth, ply, alpha, alpha + 1);
    return worth > alpha && worth < beta ? this.#follow(index, depth, ply, alpha, beta) : worth;
  }

  /** Ranks the choices that have been listed from `first` on. */
  #rank(first: number, ply: number, remembered: number): void {
    const { moves, worths, ranks, count } = CHOICES[ply];
    for (let index = first; index < count; index++) {
      const move = moves[index];
      const luck = ply === 0 ? Math.floor(this.#random() * LUCK) : 0;
      const favour = this.#ordering.favour(this.#board.turn, move, ply);
      ranks[index] = move === remembered ? FIRST_RANK : worths[index] + favour + luck;
    }
  }

  #search(depth: number, ply: number, floor: number, beta: number): number {
    if (depth === 1) return this.#glance(ply, beta);
    const { turn, hash, stance, left } = this.#board;
    const entry = recall(hash, stance);
    if (ply > 0 && depthIn(entry) >= depth) {
      const worth = fromPly(worthIn(entry), -ply);
      if ((entry & AT_LEAST && worth >= beta) || (entry & AT_MOST && worth <= floor)) return worth;
    }
    const remembered = ply === 0 ? this.best : entry ? moveIn(entry) : NO_MOVE;
    const choices = CHOICES[ply];
    const breadth = breadthAt(depth, ply);
    choices.listSteps(NEVER);
    if (isFence(remembered)) choices.listFence(remembered, ALL);
    this.#rank(0, ply, remembered);
    // Fences are dear to list, so they wait until a likely refutation has had its try.
    const fencesAt = left[turn] === 0 ? -1 : remembered === NO_MOVE && depth > 2 ? 0 : 1;

    let alpha = floor;
    let best = -WIN;
    let bestMove = remembered;
    for (let tried = 0; alpha < beta; tried++) {
      if (tried === fencesAt) {
        const first = choices.count;
        choices.listFences(breadth, remembered, NEVER);
        this.#rank(first, ply, remembered);
      }
      if (tried === choices.count) break;
      const index = choices.takeNext();
      const hope = choices.worths[index] + hopeAt(depth);
      if (hope <= alpha && ply > 0 && best > -DECIDED) {
        best = Math.max(best, hope);
        continue;
      }
      const worth =
        tried === 0
          ? this.#follow(index, depth, ply, alpha, beta)
          : this.#doubt(index, tried, depth, ply, alpha, beta);
      if (this.#spent) return 0;
      this.#ordering.note(turn, choices.moves[index], ply, depth, worth >= beta);
      best = Math.max(best, worth);
      if (worth <= alpha) continue;
      alpha = worth;
      bestMove = choices.moves[index];
      if (ply === 0) this.best = bestMove;
    }
    this.nodes += choices.measured;
    const bound = best >= beta ? AT_LEAST : best <= floor ? AT_MOST : EXACT;
    remember(hash, stance, packed(fromPly(best, ply), bestMove, depth, bound));
    return best;
  }
}
