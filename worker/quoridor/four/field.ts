// A game of four as a playout changes it.
import { pick, type Random } from '../../random.ts';
import { waysPast } from '../fences.ts';
import { Ground, mirroredFence, mirroredSquare } from '../ground.ts';
import { FENCES, squareOf, SQUARES } from '../notation.ts';
import { NO_WAY } from '../paths.ts';
import { flagCuts } from '../search/candidates.ts';
import { stepsAmong } from '../steps.ts';
import type { State } from '../types.ts';

export const PASS = -1;
/** How often a player thinks of a fence when the leader is about to win, and when they are merely ahead. */
const [IN_NEED, AT_LEISURE] = [0.9, 0.2];
const NEAR_HOME = 2;
const TRIED_FENCES = 3;
/** Plies. A playout that is longer goes to whoever leads. */
const LONGEST = 160;

const flags = new Uint8Array(FENCES);

export class Field {
  turn = 0;
  winner: number | null = null;
  readonly #state: State;
  readonly #ground: Ground;
  readonly #laid: number[] = [];
  #pawns: number[] = [];
  #left: number[] = [];
  #ways: number[] = [];

  constructor(state: State) {
    this.#state = state;
    this.#ground = new Ground(4, state.fences);
    this.reset();
  }

  /** Goes back to the state that it was made from. */
  reset(): void {
    const { pawns, fencesLeft, turn } = this.#state;
    for (const fence of this.#laid.splice(0)) this.#ground.set(fence, -1);
    [this.turn, this.winner, this.#pawns, this.#left] = [
      turn,
      null,
      pawns.map(squareOf),
      [...fencesLeft],
    ];
    this.#measure();
  }

  #measure(): void {
    this.#ways = this.#pawns.map((square, player) => this.#ground.distance(square, player));
  }

  make(move: number): void {
    const { turn } = this;
    if (move >= SQUARES) {
      this.#laid.push(move - SQUARES);
      this.#ground.set(move - SQUARES, 1);
      this.#left[turn]--;
      this.#measure();
    } else if (move !== PASS) {
      this.#pawns[turn] = move;
      this.#ways[turn] = this.#ground.distance(move, turn);
      if (this.#ways[turn] === 0) this.winner = turn;
    }
    this.turn = (turn + 1) & 3;
  }

  /** Of the others, whoever would be home first if all only walked. */
  get #rival(): number {
    let rival = (this.turn + 1) & 3;
    for (let step = 2; step < 4; step++) {
      const other = (this.turn + step) & 3;
      if (this.#ways[other] < this.#ways[rival]) rival = other;
    }
    return rival;
  }

  /** The fences that fit, and lie across a shortest way of that player. */
  #fencesAgainst(player: number): number[] {
    const { grid, mirrored } = this.#ground;
    const own = player & 1 ? mirrored : null;
    const pawn = this.#pawns[player];
    flags.fill(0);
    flagCuts(own ?? grid, own ? mirroredSquare(pawn) : pawn, player >> 1, flags, 1);
    const fences = [];
    for (let flagged = 0; flagged < FENCES; flagged++) {
      if (flags[flagged] === 0) continue;
      const fence = own ? mirroredFence(flagged) : flagged;
      if (this.#ground.fits(fence)) fences.push(fence);
    }
    return fences;
  }

  /** The steps that it costs the others, the rival's three times over, less the mover's own. */
  #gainOf(fence: number, rival: number): number {
    const ways = waysPast(this.#ground, fence, this.#pawns);
    let gain = 0;
    for (let player = 0; player < 4; player++) {
      if (ways[player] === NO_WAY) return -Infinity;
      gain +=
        (ways[player] - this.#ways[player]) *
        (player === this.turn ? -4 : player === rival ? 3 : 1);
    }
    return gain;
  }

  #steps(): number[] {
    return stepsAmong(this.#ground.grid, this.#pawns[this.turn], this.#pawns);
  }

  /** The moves that are worth a search, each with how promising it looks. */
  choices(mostFences: number): { move: number; promise: number }[] {
    const { turn } = this;
    const steps = this.#steps().map((move) => {
      const way = this.#ground.distance(move, turn);
      return { move, promise: way === 0 ? Infinity : way < this.#ways[turn] ? 1 : 0.1 };
    });
    const home = steps.find(({ promise }) => promise === Infinity);
    if (home) return [{ ...home, promise: 1 }];
    const others = this.#left[turn] > 0 ? [1, 2, 3].map((step) => (turn + step) & 3) : [];
    const rival = this.#rival;
    const fences = [...new Set(others.flatMap((other) => this.#fencesAgainst(other)))]
      .map((fence) => ({ move: SQUARES + fence, promise: this.#gainOf(fence, rival) / 20 }))
      .filter(({ promise }) => promise > 0)
      .toSorted((a, b) => b.promise - a.promise);
    const all = [...steps, ...fences.slice(0, mostFences)];
    return all.length > 0 ? all : [{ move: PASS, promise: 1 }];
  }

  /** Walks a shortest way, and sometimes puts a fence before whoever is ahead. */
  quickMove(random: Random): number {
    const [{ turn }, rival] = [this, this.#rival];
    const way = this.#ways[rival];
    const isBehind = this.#left[turn] > 0 && way < this.#ways[turn];
    if (isBehind && random() < (way <= NEAR_HOME ? IN_NEED : AT_LEISURE)) {
      const fences = this.#fencesAgainst(rival);
      let [best, most] = [PASS, 2];
      for (let tried = 0; tried < TRIED_FENCES && fences.length > 0; tried++) {
        const fence = pick(random, fences);
        const gain = this.#gainOf(fence, rival);
        if (gain > most) [best, most] = [SQUARES + fence, gain];
      }
      if (best !== PASS) return best;
    }
    let [best, least] = [PASS, Infinity];
    for (const step of this.#steps()) {
      const left = this.#ground.distance(step, turn) + random() / 2;
      if (left < least) [best, least] = [step, left];
    }
    return best;
  }

  /** Gives the winner. */
  playOut(random: Random): number {
    for (let ply = 0; this.winner === null && ply < LONGEST; ply++)
      this.make(this.quickMove(random));
    return this.winner ?? this.#ways.indexOf(Math.min(...this.#ways));
  }
}
