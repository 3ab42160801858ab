// Proofs that a game of two is won. Every move of the loser is tried, so a yes is certain. A no only means that none was found.
import { waysPast } from '../fences.ts';
import { Ground } from '../ground.ts';
import { FENCES, squareOf } from '../notation.ts';
import { NO_WAY } from '../paths.ts';
import { after, legalMoves } from '../rules.ts';
import { isHome, stepsOf } from '../steps.ts';
import type { State } from '../types.ts';

/** The winner's moves. */
const LONGEST_WIN = 12;
const TRIED_FENCES = 4;

class Proof {
  /** It gives up at 0. */
  effort: number;
  readonly #winner: number;
  readonly #ground: Ground;
  readonly #pawns: number[];
  readonly #left: number[];
  #laid = '';
  /** For each position with the winner to move: the most moves that did not do, and the fewest that did. */
  readonly #known = new Map<string, [tooFew: number, enough: number]>();

  constructor({ pawns, fences, fencesLeft }: State, winner: number, effort: number) {
    [this.#winner, this.effort] = [winner, effort];
    this.#ground = new Ground(2, fences);
    [this.#pawns, this.#left] = [pawns.map(squareOf), [...fencesLeft]];
  }

  #steps(player: number): number[] {
    return stepsOf(this.#ground.grid, this.#pawns[player], this.#pawns[1 - player]);
  }

  /** Each that is allowed, the worst for the other player first. */
  #fences(player: number): number[] {
    if (this.#left[player] === 0) return [];
    const gains = new Map<number, number>();
    this.effort -= FENCES / 4;
    for (let fence = 0; fence < FENCES; fence++) {
      const ways = this.#ground.fits(fence) ? waysPast(this.#ground, fence, this.#pawns) : [NO_WAY];
      if (!ways.includes(NO_WAY)) gains.set(fence, ways[1 - player] - ways[player]);
    }
    return [...gains].toSorted((a, b) => b[1] - a[1]).map(([fence]) => fence);
  }

  #afterStep(player: number, step: number, holds: () => boolean): boolean {
    const from = this.#pawns[player];
    this.#pawns[player] = step;
    const held = isHome(step, player) ? player === this.#winner : holds();
    this.#pawns[player] = from;
    return held;
  }

  #afterFence(player: number, fence: number, holds: () => boolean): boolean {
    const laid = this.#laid;
    this.#laid += ` ${fence}`;
    this.#ground.set(fence, 1);
    this.#left[player]--;
    const held = holds();
    this.#left[player]++;
    this.#ground.set(fence, -1);
    this.#laid = laid;
    return held;
  }

  /** With the loser to move: whether the winner gets home in so many moves, whatever that move is. */
  winsAfterAny(moves: number): boolean {
    const loser = 1 - this.#winner;
    const wins = (): boolean => this.wins(moves);
    return (
      this.#steps(loser).every((step) => this.#afterStep(loser, step, wins)) &&
      this.#fences(loser).every((fence) => this.#afterFence(loser, fence, wins))
    );
  }

  /** With the winner to move. */
  wins(moves: number): boolean {
    const winner = this.#winner;
    const wayFrom = (square: number): number => this.#ground.distance(square, winner);
    if (moves === 0 || wayFrom(this.#pawns[winner]) > moves + 1 || --this.effort < 0) return false;
    const key = `${this.#pawns} ${this.#left}${this.#laid}`;
    const [tooFew, enough] = this.#known.get(key) ?? [0, Infinity];
    if (moves >= enough || moves <= tooFew) return moves >= enough;
    const holds = (): boolean => this.winsAfterAny(moves - 1);
    const steps = this.#steps(winner).toSorted((a, b) => wayFrom(a) - wayFrom(b));
    const isWon =
      steps.some((step) => this.#afterStep(winner, step, holds)) ||
      this.#fences(winner)
        .slice(0, TRIED_FENCES)
        .some((fence) => this.#afterFence(winner, fence, holds));
    this.#known.set(key, isWon ? [tooFew, moves] : [moves, enough]);
    return isWon;
  }
}

/** The fewest moves in which that player was proved to get home first, or null. */
function provedWin(state: State, winner: number, effort: number): number | null {
  if (state.winner !== null) return state.winner === winner ? 0 : null;
  const proof = new Proof(state, winner, effort);
  for (let moves = 1; moves <= LONGEST_WIN && proof.effort > 0; moves++)
    if (state.turn === winner ? proof.wins(moves) : proof.winsAfterAny(moves)) return moves;
  return null;
}

/**
 * If `move` is proved to win and each other move to lose: the mover's moves to the end, that one too.
 * A quickest win never comes back to a position, so only a history that has repeated could bring a draw.
 */
export function provedOnly(state: State, move: string, effort = 100_000): number | null {
  if (new Set(state.seen).size < state.seen.length) return null;
  const further = provedWin(after(state, move), state.turn, effort);
  const loses = (other: string): boolean =>
    other === move || provedWin(after(state, other), 1 - state.turn, effort) !== null;
  return further !== null && legalMoves(state).every(loses) ? further + 1 : null;
}
