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
import type { Flights } from './drawing/flights.ts';
import { clearsStartBar } from './input/aim.ts';
import type { Hand } from './input/hand.ts';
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
  flights: Flights;
  play: Play<Sjoel>;
  /** Undefined leaves it to the settings. */
  hasCoach: boolean | undefined;
  isAidLent: boolean;
  change(work: () => void | Promise<void>): void;
}

/**
 * Fires `moving` as a slide begins, `landed` as it stops, and `still` when nothing moves any more.
 */
export class Turn extends EventTarget {
  readonly stage: Stage;
  readonly flights: Flights;
  readonly play: Play<Sjoel>;
  readonly signal: AbortSignal;
  readonly seatNumber: number;
  readonly hasCoach: boolean | undefined;
  readonly isAidLent: boolean;
  /** Set once the coach has said anything in this turn. */
  coached: boolean;
  last: Step<Sjoel> | null = null;
  /** That of a person at this device. */
  hand: Hand | null = null;
  /** Whether a disc may be slid while another still moves. */
  overlaps = true;
  /** From a round's last release to the end of its tidy. */
  isBetweenRounds = false;
  /** While this is set, it gets each release, and the game does not. */
  divert: ((slide: Slide) => void) | null = null;
  readonly #person = new Person<Sjoel>();
  /** Whoever gives the slides. Null once no more are wanted. */
  mover: Mover<Sjoel> | null = {
    isPerson: true,
    takeTurn: (give, stay) => {
      this.#person.takeTurn(give, stay);
      // After the loop has shown the board, which would draw over the disc as it leaves.
      queueMicrotask(() => this.#giveNext());
    },
  };
  readonly #change: Surroundings['change'];
  readonly #watching = new AbortController();
  /** Releases that came while the rules, or a trial disc, were still busy with the one before. */
  #waiting: Release[] = [];

  constructor(
    { stage, flights, play, hasCoach, isAidLent, change }: Surroundings,
    signal: AbortSignal,
  ) {
    super();
    [this.stage, this.play, this.#change, this.signal] = [stage, play, change, signal];
    [this.hasCoach, this.isAidLent, this.coached] = [hasCoach, isAidLent, hasCoach === true];
    this.flights = flights;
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

  /** By the rules. Its board may still be on view, and its discs moving. */
  get isOver(): boolean {
    return this.play.reached.options.match.turn !== this.seatNumber || this.mover === null;
  }

  /** Aborts when the player leaves, or no longer wants to watch. */
  get cut(): AbortSignal {
    return this.#watching.signal;
  }

  get busy(): boolean {
    return !this.#person.hasTurn || this.play.ahead.length > 0;
  }

  mark(marks: Parameters<typeof marked>[2], shown: Partial<Shown> = {}): void {
    const { options } = this.play;
    const match = marked(options.match, this.seatNumber, marks);
    this.play.amend({ match, shown: { ...options.shown, ...shown } });
  }

  /** Runs an animation, unless or until the turn is skipped. */
  async show(animate: (cut: AbortSignal) => Promise<void>): Promise<void> {
    const { cut } = this;
    if (!cut.aborted) await unlessCut(animate(cut), cut);
  }

  skip(): void {
    this.#watching.abort();
  }

  release(release: Release): void {
    const { scoreboard } = this.stage;
    if (!clearsStartBar(release.slide, this.board)) return scoreboard.refuse(words.tooSoft);
    if (!this.isBetweenRounds) scoreboard.announce('');
    this.#waiting.push(release);
    if (this.isOver || this.isBetweenRounds) this.dropWaiting();
    else this.#giveNext();
  }

  /** They slide nothing, now or later. */
  dropWaiting(why = words.emptyHand): void {
    if (this.#waiting.splice(0).length > 0) this.stage.scoreboard.refuse(why);
  }

  #giveNext(): void {
    const release = this.#person.hasTurn && this.#waiting.shift();
    if (!release) return;
    if (this.divert) return this.divert(release.slide);
    // It is marked before the flight, which may end in the other view.
    const { contest, coached } = this.game;
    const before = this.play.reached.moves.length > 0 && contest;
    this.mark({
      contest: before ? joined(before, release.contest) : release.contest,
      coached: coached || this.coached,
    });
    this.flights.letGo(release.slide, this.play.position);
    this.#person.give(release.slide);
    this.dispatchEvent(new Event('moving'));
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
}
