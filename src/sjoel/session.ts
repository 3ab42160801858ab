// One game of sjoelen on the line, from its first slide to its last.
import type { Position } from '../../worker/contract.ts';
import type { Board } from '../../worker/sjoel/board.ts';
import { joined, type Conditions } from '../../worker/sjoel/conditions.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { MoveLoop, unlessCut, type Step } from '../shell/play/move-loop.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { Person, type Mover } from '../shell/play/mover.ts';
import { notify } from '../shell/ui/notices.ts';
import { buildRoundCard, rehearseRoundCard } from './cards/round.ts';
import { markSet, rehearseSet } from './drawing/fanfare.ts';
import { fly } from './drawing/flight.ts';
import { endGame } from './match/ending.ts';
import { seatOf } from './match/match.ts';
import { afterSlide, endsRound, isTurnOver, nextSeat, passTurn } from './match/turns.ts';
import type { Stage } from './stage.ts';
import { words } from './words.ts';

/** Seconds to look at the last disc before the final card or another's board comes. */
const LAST_LOOK = 0.7;

/** A slide, and how a person made it. */
interface Release {
  slide: Slide;
  contest: Conditions;
}

/**
 * Fires `moving` as a slide begins, `landed` as it stops, and `still` when the board is there to be
 * played on again.
 */
export class Session extends EventTarget {
  readonly stage: Stage;
  readonly play: Play<Sjoel>;
  readonly signal: AbortSignal;
  /** Set once the coach has said anything in this game. */
  coached = false;
  last: Step<Sjoel> | null = null;
  /** While this is set, it gets each release, and the game does not. */
  divert: ((slide: Slide) => void) | null = null;
  readonly #person = new Person<Sjoel>();
  #seat: Mover<Sjoel> = this.#person;
  readonly #loop: MoveLoop<Sjoel>;
  /** Aborts when the player leaves, or no longer wants to watch. */
  readonly #watching = new AbortController();
  /** A release that came during a flight, and waits for stillness. */
  #next: Release | null = null;

  constructor(stage: Stage, play: Play<Sjoel>, signal: AbortSignal) {
    super();
    this.stage = stage;
    this.play = play;
    this.signal = signal;
    signal.addEventListener('abort', () => this.#watching.abort());
    this.#loop = new MoveLoop(
      play,
      {
        seat: () => (play.position.state.over || this.#isTurnOver ? null : this.#seat),
        present: (step) => this.#present(step),
        settle: (step) => this.#settle(step),
        still: (step) => this.#still(step),
        refused: notify,
        failed: (error) => showFailureCard(error, signal),
      },
      signal,
    );
  }

  get board(): Board {
    return this.play.position.scene.board;
  }

  get #isTurnOver(): boolean {
    return isTurnOver(this.play.options, this.play.position.state);
  }

  get busy(): boolean {
    return !this.#person.hasTurn;
  }

  /** Without a seat, the game is that of whoever has the controls. */
  begin(seat: Mover<Sjoel> = this.#person): void {
    this.#seat = seat;
    this.#loop.begin();
    rehearseSet(this.stage.renderer.farEnds[0], words.setsLine(1));
  }

  /** Runs an animation, unless or until the game is skipped. */
  async show(animate: (cut: AbortSignal) => Promise<void>): Promise<void> {
    const cut = this.#watching.signal;
    if (!cut.aborted) await unlessCut(animate(cut), cut);
  }

  skip(): void {
    this.#watching.abort();
  }

  release(release: Release): void {
    if (this.play.position.state.over || this.#isTurnOver) return;
    if (this.busy) return this.#wait(release);
    if (this.divert) return this.divert(release.slide);
    // It is marked before the flight, which may end in the other view.
    const { options, moves } = this.play;
    const before = moves.length > 0 && options.contest;
    const contest = before ? joined(before, release.contest) : release.contest;
    this.play.amend({ ...options, contest, coached: options.coached || this.coached });
    this.stage.picture.letGo(release.slide);
    this.#person.give(release.slide);
    this.dispatchEvent(new Event('moving'));
  }

  /** Does something that is no slide of the game, while no slide can be made. */
  interrupt(work: () => void | Promise<void>): void {
    this.last = null;
    this.#loop.change(work);
  }

  /** Puts another position in the place of this one, for practice or a lesson. */
  setUp(position: Position<Sjoel>): void {
    this.interrupt(() => this.play.setUp(position));
  }

  async #present(step: Step<Sjoel>): Promise<void> {
    const { play, stage } = this;
    await this.show((cut) => fly(stage, step.before, step.played.motion, cut));
    if (this.signal.aborted) return;
    // These are saved with the slide, so that they still hold if the player leaves during the tidy.
    const { rules, turnAbout } = play.options;
    const hasCard = this.#seat.isPerson && rules !== 'practice' && turnAbout !== 'disc';
    const roundCardDue = hasCard && endsRound(step);
    play.amend({ ...afterSlide(play.options, endsRound(step)), roundCardDue });
  }

  #settle(step: Step<Sjoel>): Promise<void> {
    const { root, picture, scoreboard, renderer } = this.stage;
    this.last = step;
    // New scores take as long to lay out as to paint, so the frame is spared the one.
    setTimeout(() => root.getBoundingClientRect());
    scoreboard.show(step.played.position, this.play.options);
    const { sets } = step.played.position.scene.sum;
    if (sets > step.before.scene.sum.sets && !this.#watching.signal.aborted)
      markSet(renderer.farEnds[0], words.setsLine(sets));
    if (this.play.options.roundCardDue) rehearseRoundCard(step.played.position);
    this.dispatchEvent(new Event('landed'));
    return this.show((cut) => picture.tidy(step.before, step.played, cut));
  }

  /** What follows a still board: the end of a round, of a turn or of the game, or a waiting release. */
  #still(step: Step<Sjoel> | null): void {
    const { play, stage, signal } = this;
    const { position, options } = play;
    const { state } = position;
    const next = this.#next;
    this.#wait(null);
    stage.picture.still(position);
    stage.scoreboard.show(position, options);
    this.dispatchEvent(new Event('still'));
    const lastLook = (): Promise<void> =>
      this.show((cut) => playback(LAST_LOOK, () => {}, stage.host.pause, cut));
    const passes = this.#isTurnOver;
    // The device changes hands then, so the next board waits for a tap, after a last round or a reload too.
    const handsOver = passes && this.#seat.isPerson && options.turnAbout === 'round';
    if (options.roundCardDue || handsOver) {
      const handOver = passes
        ? { from: seatOf(options).name, to: options.seats[nextSeat(options) ?? 0].name }
        : null;
      const show = buildRoundCard(position, handOver, () => passes && this.#passTurn(), signal);
      if (step) stage.host.pause.until(show);
      else show();
      play.amend({ ...options, roundCardDue: false });
      void play.save();
    } else if (passes) {
      void lastLook().then(() => this.#passTurn());
    } else if (state.over) {
      void endGame(play, stage, lastLook(), signal).catch((error: unknown) =>
        showFailureCard(error, signal),
      );
    } else if (step && !endsRound(step)) {
      if (state.aside > step.before.state.aside && state.bonus === 0)
        notify(words.setAside(Boolean(this.board.startBar)));
      if (next) this.release(next);
    } else if (next && this.divert) this.release(next);
  }

  #passTurn(): void {
    if (this.signal.aborted) return;
    const { options, moves } = passTurn(this.play, this.play.position.state);
    this.stage.host.nextGame(options, moves);
  }

  #wait(release: Release | null): void {
    this.#next = release;
    this.stage.scoreboard.setHint('waiting', release && words.waiting);
  }
}
