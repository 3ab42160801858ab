// The one way of a move: a seat gives it → queue → rules → present → adopt → save → next seat.
// A game may let the next move be given as soon as the rules have judged this one.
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
  /** Whose turn it is, by what the rules have reached. Null if it is nobody's. */
  seat(): Mover<G> | null;
  /** Whether the next move may be given while this one is shown. */
  overlaps?(step: Step<G>): boolean;
  /** Shows a move. It is adopted after that, and after all earlier ones. */
  present?(step: Step<G>, stay: AbortSignal): Promise<void>;
  /** The options that go with the position after it. They are adopted together. */
  optionsAfter?(options: G['options'], step: Step<G>): G['options'];
  /** Shows what follows from a move that has been saved. */
  settle?(step: Step<G>, stay: AbortSignal): Promise<void>;
  /** All has been shown, and the next seat has its turn. `step` led to it, if any. */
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

interface Saved {
  /** If another window has been there: settles once the player has said that this game stands. */
  overruled?: Promise<void>;
}

/** Takes the turns of one game. Changes wait for each other, so none works on a stale position. */
export class MoveLoop<G extends GameTypes> {
  readonly #play: Play<G>;
  readonly #presenter: Presenter<G>;
  readonly #signal: AbortSignal;
  #queue = Promise.resolve();
  #stay = new AbortController();
  /** Aborts when the moves that are being shown no longer matter. */
  #showing = new AbortController();
  #shown = Promise.resolve();

  constructor(play: Play<G>, presenter: Presenter<G>, signal: AbortSignal) {
    this.#play = play;
    this.#presenter = presenter;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.#leave());
  }

  /** What has been judged stands, though nobody sees it to its end. */
  #leave(): void {
    const play = this.#play;
    this.#stay.abort();
    this.#showing.abort();
    if (play.ahead.length === 0) return;
    while (play.ahead.length > 0) play.adopt();
    void play.save();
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
    const drop = (): void => {
      this.#stay.abort();
      this.#showing.abort();
      [this.#play.ahead, this.#showing] = [[], new AbortController()];
    };
    drop();
    this.#enqueue(async () => {
      drop();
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
    this.#ask();
    this.#presenter.still(step);
  }

  #ask(): void {
    this.#stay.abort();
    this.#stay = new AbortController();
    const { stay } = this;
    const seat = this.#presenter.seat();
    seat
      ?.takeTurn((move) => this.#take(move, seat, stay), stay)
      ?.catch((error: unknown) => {
        if (!stay.aborted) this.#presenter.failed(error);
      });
  }

  #take(move: G['move'], seat: Mover<G>, stay: AbortSignal): void {
    this.#enqueue(async () => {
      const [play, presenter, cut] = [this.#play, this.#presenter, this.#showing.signal];
      if (stay.aborted) return;
      if (seat.isPerson) play.claim();
      const { state, scene } = play.reached;
      const played = await play.attempt(move);
      if (stay.aborted) return;
      if (!played.ok) {
        const reason = words.moveFaults[played.code];
        if (!seat.isPerson) throw new Error(reason);
        if (play.ahead.length > 0) this.#ask();
        else this.#arrive(null);
        return presenter.refused(reason);
      }
      const step = { move, before: { state, scene }, played };
      const options = (before: G['options']): G['options'] =>
        presenter.optionsAfter?.(before, step) ?? before;
      play.ahead.push({ move, position: played.position, options });
      play.underWay = null;
      const early = play.savesAhead ? this.#save() : undefined;
      const presented = unlessCut(presenter.present?.(step, cut), cut);
      const overlaps = presenter.overlaps?.(step) ?? false;
      this.#shown = Promise.all([this.#shown, presented])
        .then(() => this.#land(step, cut, early))
        .then(() => {
          if (cut.aborted || play.ahead.length > 0 || play.underWay !== null) return;
          if (overlaps) presenter.still(step);
          else this.#arrive(step);
        })
        .catch((error: unknown) => presenter.failed(error));
      if (overlaps) this.#ask();
      else await this.#shown;
    });
  }

  async #save(): Promise<Saved> {
    return (await this.#play.save()) ? { overruled: this.#play.untilOverruled() } : {};
  }

  async #land(step: Step<G>, cut: AbortSignal, early?: Promise<Saved>): Promise<void> {
    if (cut.aborted) return;
    this.#play.adopt();
    const { overruled } = await (early ?? this.#save());
    if (!cut.aborted) await unlessCut(this.#presenter.settle?.(step, cut), cut);
    // Or a last move would be counted before the player has answered.
    await unlessCut(overruled, cut);
  }
}
