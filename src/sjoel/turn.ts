// One seat's time at the board. What it puts on the stage goes when its signal aborts.
import type { Position } from '../../worker/contract.ts';
import type { Board } from '../../worker/sjoel/board.ts';
import { joined, type Conditions } from '../../worker/sjoel/conditions.ts';
import { marked, type Match, type SeatGame } from '../../worker/sjoel/match/match.ts';
import type { Seat } from '../../worker/sjoel/match/terms.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import type { Shown, Sjoel } from '../../worker/sjoel/types.ts';
import { unlessCut, type Step } from '../shell/play/move-loop.ts';
import { Person, type Mover } from '../shell/play/mover.ts';
import type { Play } from '../shell/play/play.ts';
import type { Stage } from './stage.ts';
import { words } from './words.ts';

/** A slide, and how a person made it. */
interface Release {
  slide: Slide;
  contest: Conditions;
}

/** What a turn needs of its match. */
interface Surroundings {
  stage: Stage;
  play: Play<Sjoel>;
  /** Undefined leaves it to the settings. */
  hasCoach: boolean | undefined;
  isAidLent: boolean;
  change(work: () => void | Promise<void>): void;
}

/**
 * Fires `moving` as a slide begins, `landed` as it stops, and `still` when the board is there to be
 * played on again.
 */
export class Turn extends EventTarget {
  readonly stage: Stage;
  readonly play: Play<Sjoel>;
  readonly signal: AbortSignal;
  readonly seatNumber: number;
  readonly hasCoach: boolean | undefined;
  readonly isAidLent: boolean;
  /** Set once the coach has said anything in this turn. */
  coached: boolean;
  last: Step<Sjoel> | null = null;
  /** While this is set, it gets each release, and the game does not. */
  divert: ((slide: Slide) => void) | null = null;
  readonly #person = new Person<Sjoel>();
  /** Whoever gives the slides. Null once no more are wanted. */
  mover: Mover<Sjoel> | null = this.#person;
  readonly #change: Surroundings['change'];
  /** Aborts when the player leaves, or no longer wants to watch. */
  readonly #watching = new AbortController();
  /** A release that came during a flight, and waits for stillness. */
  #next: Release | null = null;

  constructor({ stage, play, hasCoach, isAidLent, change }: Surroundings, signal: AbortSignal) {
    super();
    [this.stage, this.play, this.#change, this.signal] = [stage, play, change, signal];
    [this.hasCoach, this.isAidLent, this.coached] = [hasCoach, isAidLent, hasCoach === true];
    this.seatNumber = play.options.shown.seat;
    signal.addEventListener('abort', () => this.#watching.abort());
  }

  get match(): Match {
    return this.play.options.match;
  }

  get seat(): Seat {
    return this.match.seats[this.seatNumber];
  }

  get game(): SeatGame {
    return this.match.playing[this.seatNumber];
  }

  get board(): Board {
    return this.play.position.scene.board;
  }

  /** Its board may still be on view. */
  get isOver(): boolean {
    return this.match.turn !== this.seatNumber || this.mover === null;
  }

  get isWatched(): boolean {
    return !this.#watching.signal.aborted;
  }

  get busy(): boolean {
    return !this.#person.hasTurn;
  }

  mark(marks: Parameters<typeof marked>[2], shown: Partial<Shown> = {}): void {
    const { options } = this.play;
    const match = marked(options.match, this.seatNumber, marks);
    this.play.amend({ match, shown: { ...options.shown, ...shown } });
  }

  /** Runs an animation, unless or until the turn is skipped. */
  async show(animate: (cut: AbortSignal) => Promise<void>): Promise<void> {
    const cut = this.#watching.signal;
    if (!cut.aborted) await unlessCut(animate(cut), cut);
  }

  skip(): void {
    this.#watching.abort();
  }

  release(release: Release): void {
    if (this.isOver) return;
    if (this.busy) return this.#wait(release);
    if (this.divert) return this.divert(release.slide);
    // It is marked before the flight, which may end in the other view.
    const { contest, coached, moves } = this.game;
    const before = moves.length > 0 && contest;
    this.mark({
      contest: before ? joined(before, release.contest) : release.contest,
      coached: coached || this.coached,
    });
    this.stage.picture.letGo(release.slide);
    this.#person.give(release.slide);
    this.dispatchEvent(new Event('moving'));
  }

  /** Gives the release that waited for stillness, which then waits no more. */
  takeWaiting(): Release | null {
    const next = this.#next;
    this.#wait(null);
    return next;
  }

  /** Does something that is no slide of the game, while no slide can be made. */
  interrupt(work: () => void | Promise<void>): void {
    this.last = null;
    this.#change(work);
  }

  /** Puts another position in the place of this one, for practice or a lesson. */
  setUp(position: Position<Sjoel>): void {
    this.interrupt(() => this.play.setUp(position));
  }

  #wait(release: Release | null): void {
    this.#next = release;
    this.stage.scoreboard.setHint('waiting', release && words.waiting);
  }
}
