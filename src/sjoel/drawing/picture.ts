import type { Position } from '../../../worker/contract.ts';
import { CLASSIC_BOARD, DIAMETER, START_X, type Disc } from '../../../worker/sjoel/board.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { HELD_HEIGHT, type Aim, type Moment, type Motion, type Renderer } from '../contract.ts';
import { handDiscs, stillDiscs } from './moments.ts';
import { litGate } from './set-rows.ts';

/** What is on the board, in the hand and on the start. It draws only when something changes. */
export class Picture {
  readonly #renderer: Renderer;
  readonly #signal: AbortSignal;
  #board = CLASSIC_BOARD;
  #traces: Moment['traces'];
  #paths: Moment['paths'];
  #isAdvice = false;
  #finish: Moment['finish'];
  #prizes: Moment['prizes'];
  #motion: Motion = { discs: [], hand: 0 };
  #aim: Aim | null = null;
  #stance: number | undefined;
  /** A disc that is being placed by keys. */
  #held: Disc | null = null;
  #lit: number | undefined;
  #request = 0;

  constructor(renderer: Renderer, signal: AbortSignal) {
    signal.addEventListener('abort', () => cancelAnimationFrame(this.#request));
    // A view may lay the hand elsewhere on a screen that has been turned.
    addEventListener('resize', () => this.#drawSoon(), { signal });
    this.#renderer = renderer;
    this.#signal = signal;
  }

  still(position: Position<Sjoel>): void {
    this.#board = position.scene.board;
    this.light(position);
    this.move({ discs: stillDiscs(position), hand: position.state.hand });
  }

  /** Classic's board, with every disc in the hand. */
  empty(): void {
    [this.#board, this.#aim, this.#lit] = [RULE_SETS.classic.board, null, undefined];
    this.move({ discs: [], hand: RULE_SETS.classic.discs });
  }

  /** It is drawn at once, unless it can wait for the `nextFrame`. */
  move(motion: Motion, nextFrame = false): void {
    this.#motion = motion;
    if (nextFrame) this.#drawSoon();
    else this.#draw();
  }

  /** Null leaves the start empty. `stance` is the lane of a person who is playing. */
  aim(aim: Aim | null, stance?: number): void {
    this.#aim = aim;
    this.#stance = stance;
    this.#drawSoon();
  }

  /** From the next drawing on. */
  light({ state }: Position<Sjoel>): void {
    this.#lit = litGate(state);
  }

  trace(traces: Moment['traces']): void {
    this.#traces = traces;
    this.#drawSoon();
  }

  /** Chalks them on the wood in place of any before, where they stay until it is given none. */
  showPaths(paths: Moment['paths'], isAdvice = false): void {
    this.#paths = paths?.length ? paths : undefined;
    this.#isAdvice = isAdvice;
    this.#drawSoon();
  }

  /** With what the board's player has won. */
  adorn(finish?: Moment['finish'], prizes?: number): void {
    [this.#finish, this.#prizes] = [finish, prizes];
    this.#drawSoon();
  }

  hold(spot: Disc | null): void {
    this.#held = spot;
    this.#drawSoon();
  }

  /** A pointer reports faster than the display. */
  #drawSoon(): void {
    if (this.#signal.aborted) return;
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { discs: lying, hand, released, isReloading, slid, slow } = this.#motion;
    const aim = hand > 0 && !isReloading && released === undefined ? this.#aim : null;
    const lane = released ?? aim?.lane;
    const discs = [...lying, ...handDiscs(hand - (lane === undefined ? 0 : 1), this.#renderer)];
    if (lane !== undefined) {
      // It is held above any disc that lies in its place, until the release clears that away.
      const blocked = lying.some(({ x, y }) => Math.hypot(x - START_X, y - lane) < DIAMETER);
      discs.push({ x: START_X, y: lane, lift: blocked ? 3 : 0, verdict: 'out' });
    }
    if (this.#held) discs.push({ ...this.#held, lift: HELD_HEIGHT, verdict: 'out' });
    this.#renderer.draw({
      board: this.#board,
      traces: this.#traces,
      // Advice is for the board as it lies, and slow motion shows an earlier one.
      paths: slow && this.#isAdvice ? undefined : this.#paths,
      finish: this.#finish,
      prizes: this.#prizes,
      discs,
      aim,
      stance: this.#stance,
      isHandEmpty: hand === 0,
      lit: this.#lit,
      slid,
      slow,
    });
  }
}
