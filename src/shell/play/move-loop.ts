// The one way of a move: a seat gives it → queue → rules → present → adopt → save → next seat.
import type { GameTypes, Played, Position } from '../../../worker/contract.ts';
import { words } from '../language/words.ts';
import type { Play } from './play.ts';
import type { Mover } from './mover.ts';

export interface Step<G extends GameTypes> {
  move: G['move'];
  before: Position<G>;
  played: Played<G>;
}

/** What a game brings to the loop. `stay` aborts when what is being shown no longer matters. */
export interface Presenter<G extends GameTypes> {
  /** Whose turn it is. Null if it is nobody's. */
  seat(): Mover<G> | null;
  /** Shows a move before it counts, so that one in flight is never saved. */
  present?(step: Step<G>, stay: AbortSignal): Promise<void>;
  /** The options that go with the position after it. They are adopted together. */
  optionsAfter?(step: Step<G>): G['options'];
  /** Shows what follows from a move that has been saved. */
  settle?(step: Step<G>, stay: AbortSignal): Promise<void>;
  /** The position is there to be played on, and the next seat has its turn. `step` led to it, if any. */
  still(step: Step<G> | null): void;
  /** The rules would not have a person's move. */
  refused(reason: string): void;
  /** The game cannot go on. */
  failed(error: unknown): void;
}

/** Settles with the work, or as soon as the signal aborts. */
export function unlessCut(work: Promise<void> | undefined, cut: AbortSignal): Promise<void> {
  if (!work || cut.aborted) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const onCut = (): void => resolve();
    cut.addEventListener('abort', onCut);
    work.then(resolve, reject).finally(() => cut.removeEventListener('abort', onCut));
  });
}

/** Takes the turns of one game. Changes wait for each other, so none works on a stale position. */
export class MoveLoop<G extends GameTypes> {
  readonly #play: Play<G>;
  readonly #presenter: Presenter<G>;
  readonly #signal: AbortSignal;
  #queue = Promise.resolve();
  #stay = new AbortController();

  constructor(play: Play<G>, presenter: Presenter<G>, signal: AbortSignal) {
    this.#play = play;
    this.#presenter = presenter;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#stay.abort());
  }

  /** Aborts when the present position is left, and with it all thought about that position. */
  get stay(): AbortSignal {
    return this.#stay.signal;
  }

  /** A move that another view left under way is made again, before any seat has a turn. */
  begin(): void {
    const move = this.#play.underWay;
    const seat = this.#presenter.seat();
    if (move === null || !seat) return this.#arrive(null);
    this.#presenter.still(null);
    this.#take(move, seat, this.stay);
  }

  /** Changes the position without a move, as an undo does. A move that is under way is dropped. */
  change(work: () => void | Promise<void>): void {
    this.#stay.abort();
    this.#enqueue(async () => {
      this.#stay.abort();
      this.#play.underWay = null;
      await work();
      if (!this.#signal.aborted) await this.#play.save();
      this.#arrive(null);
    });
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(() => (this.#signal.aborted ? undefined : work()))
      .catch((error: unknown) => this.#presenter.failed(error));
  }

  #arrive(step: Step<G> | null): void {
    if (this.#signal.aborted) return;
    this.#stay.abort();
    this.#stay = new AbortController();
    const { stay } = this;
    const seat = this.#presenter.seat();
    seat
      ?.takeTurn((move) => this.#take(move, seat, stay), stay)
      ?.catch((error: unknown) => {
        if (!stay.aborted) this.#presenter.failed(error);
      });
    this.#presenter.still(step);
  }

  #take(move: G['move'], seat: Mover<G>, stay: AbortSignal): void {
    this.#enqueue(async () => {
      const [play, presenter] = [this.#play, this.#presenter];
      if (stay.aborted) return;
      if (seat.isPerson) play.claim();
      const before = play.position;
      const played = await play.attempt(move);
      if (stay.aborted) return;
      if (!played.ok) {
        const reason = words.moveFaults[played.code];
        if (!seat.isPerson) throw new Error(reason);
        this.#arrive(null);
        return presenter.refused(reason);
      }
      const step = { move, before, played };
      await unlessCut(presenter.present?.(step, stay), stay);
      if (stay.aborted) return;
      if (presenter.optionsAfter) play.amend(presenter.optionsAfter(step));
      play.adopt(move, played.position);
      const overruled = (await play.save()) ? play.untilOverruled() : undefined;
      if (!stay.aborted) await unlessCut(presenter.settle?.(step, stay), stay);
      // Or a last move would be counted before the player has said which window's game it is.
      await unlessCut(overruled, stay);
      if (!stay.aborted) this.#arrive(step);
    });
  }
}
