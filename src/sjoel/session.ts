// One game, from its first slide to its last.
import type { Position } from '../../worker/contract.ts';
import { joined, type Contest } from '../../worker/sjoel/contest.ts';
import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import { notify } from '../shell/ui/notices.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { showRoundCard } from './cards/round.ts';
import type { Stage } from './stage.ts';
import { seatOf } from './match/match.ts';
import { words } from './words.ts';

/** Seconds to look at the last disc before the final card covers it. */
const LAST_LOOK = 0.7;

/** A slide, and how a person made it. */
interface Release {
  slide: Slide;
  contest?: Contest;
}

/**
 * Fires `moving` as a slide begins, `landed` as it stops, and `still` when the board is there to be
 * played on again.
 */
export class Session extends EventTarget {
  readonly stage: Stage;
  readonly play: Play<Sjoel>;
  readonly signal: AbortSignal;
  busy = false;
  /** Set once the coach has said anything in this game. */
  coached = false;
  last: { before: Position<Sjoel>; track: Sjoel['motion'] } | null = null;
  readonly #onOver: (session: Session, lastLook: Promise<void>) => unknown;
  readonly #byComputer: boolean;
  /** Aborts when the player leaves, or no longer wants to watch. */
  readonly #watching = new AbortController();
  /** A release that came during a flight, and waits for stillness. */
  #next: Release | null = null;

  constructor(
    stage: Stage,
    play: Play<Sjoel>,
    signal: AbortSignal,
    onOver: (session: Session, lastLook: Promise<void>) => unknown,
  ) {
    super();
    this.stage = stage;
    this.play = play;
    this.signal = signal;
    this.#onOver = onOver;
    this.#byComputer = seatOf(play.options).level !== null;
    signal.addEventListener('abort', () => this.#watching.abort());
    this.#showStill();
  }

  /** Runs an animation, unless or until the game is skipped. */
  show(animate: (cut: AbortSignal) => Promise<void>): Promise<void> {
    const cut = this.#watching.signal;
    if (cut.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        cut.removeEventListener('abort', done);
        resolve();
      };
      cut.addEventListener('abort', done);
      void animate(cut).then(done);
    });
  }

  skip(): void {
    this.#watching.abort();
  }

  release(release: Release): void {
    if (this.play.position.state.over) return;
    if (this.busy) this.#wait(release);
    else void this.slide(release);
  }

  /** Puts another board in the place of this one, for practice. */
  setUp(position: Position<Sjoel>): void {
    this.play.setUp(position);
    this.last = null;
    this.#showStill();
  }

  /** Says false if the rules would not have it. */
  async slide({ slide, contest }: Release): Promise<boolean> {
    const { play, signal } = this;
    const { picture, scoreboard } = this.stage;
    const before = play.position;
    if (contest) this.#mark(contest);
    this.busy = true;
    this.dispatchEvent(new Event('moving'));
    const played = await play.attempt(slide);
    if (played.ok) await this.show((cut) => picture.fly(before, played.motion, cut));
    if (signal.aborted) return true;
    if (played.ok) {
      play.adopt(slide, played.position);
      void play.keep();
      this.last = { before, track: played.motion };
      scoreboard.show(played.position, play.options);
      this.dispatchEvent(new Event('landed'));
      await this.show((cut) => picture.tidy(before, played, cut));
      if (signal.aborted) return true;
    } else notify(played.reason);
    this.busy = false;
    this.#showStill();
    this.goOn(before);
    return played.ok;
  }

  /** What follows a still board: the end of the game, the end of a round, or a waiting release. */
  goOn({ state: before }: Position<Sjoel>): void {
    const { position } = this.play;
    const { state } = position;
    const next = this.#next;
    this.#wait(null);
    if (state.over) {
      this.#onOver(
        this,
        this.show((cut) => playback(LAST_LOOK, () => {}, this.stage.host.pause, cut)),
      );
    } else if (state.round > before.round || state.bonus > before.bonus) {
      if (!this.#byComputer && state.rules !== 'practice') showRoundCard(position, this.signal);
    } else {
      if (state.aside > before.aside && state.bonus === 0) notify(words.setAside);
      if (next) void this.slide(next);
    }
  }

  /** Before the flight, which may end in the other view. */
  #mark(disc: Contest): void {
    const { options, moves } = this.play;
    const contest = options.contest && moves.length > 0 ? joined(options.contest, disc) : disc;
    this.play.amend({ ...options, contest, coached: options.coached || this.coached });
  }

  #wait(release: Release | null): void {
    this.#next = release;
    this.stage.scoreboard.setHint('waiting', release && words.waiting);
  }

  #showStill(): void {
    this.stage.picture.still(this.play.position);
    this.stage.scoreboard.show(this.play.position, this.play.options);
    this.dispatchEvent(new Event('still'));
  }
}
