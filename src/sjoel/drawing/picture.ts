import type { Played, Position } from '../../../worker/contract.ts';
import { CLASSIC_BOARD, DIAMETER, START_X, type Disc } from '../../../worker/sjoel/board.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import type { Host } from '../../shell/app/contract.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import type { Pause } from '../../shell/play/pause.ts';
import { playback } from '../../shell/play/playback.ts';
import { HELD_HEIGHT, type Aim, type Moment, type ShownDisc, type Renderer } from '../contract.ts';
import {
  flightTime,
  flyingDiscs,
  handDiscs,
  leavingDisc,
  stillDiscs,
  TIDY_TIME,
  tidyingDiscs,
} from './moments.ts';

/** Seconds after a release before the next disc is laid on the start. */
const RELOAD_TIME = 0.2;

/** What is on the board, in the hand and on the start. It draws only when something changes. */
export class Picture {
  readonly #renderer: Renderer;
  readonly #pause: Pause;
  readonly #signal: AbortSignal;
  #board = CLASSIC_BOARD;
  #traces: Moment['traces'];
  #discs: ShownDisc[] = [];
  /** The discs in the hand, the waiting one among them. */
  #hand = 0;
  #aim: Aim | null = null;
  #stance: number | undefined;
  /** A disc that is being placed by keys. */
  #held: Disc | null = null;
  #reloading = false;
  #slid: Moment['slid'];
  #slow: Moment['slow'];
  #request = 0;

  constructor(renderer: Renderer, { pause, signal }: Host<Sjoel>) {
    signal.addEventListener('abort', () => cancelAnimationFrame(this.#request));
    this.#renderer = renderer;
    this.#pause = pause;
    this.#signal = signal;
  }

  still(position: Position<Sjoel>): void {
    this.#board = position.scene.board;
    this.#discs = stillDiscs(position);
    this.#hand = position.state.hand;
    this.#reloading = false;
    this.#slid = this.#slow = undefined;
    this.#draw();
  }

  /** Classic's board, with every disc in the hand. */
  empty(): void {
    [this.#board, this.#hand] = [RULE_SETS.classic.board, RULE_SETS.classic.discs];
    [this.#discs, this.#aim, this.#slid] = [[], null, undefined];
    this.#draw();
  }

  /** Null leaves the start empty. `stance` is the lane of a person who is playing. */
  aim(aim: Aim | null, stance?: number): void {
    this.#aim = aim;
    this.#stance = stance;
    this.#drawSoon();
  }

  trace(traces: Moment['traces']): void {
    this.#traces = traces;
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

  /** The frame after a release comes before the track does, and the disc must not stand still in it. */
  letGo(slide: Slide): void {
    const disc = leavingDisc(slide, this.#discs);
    if (!disc) return;
    this.#discs = [...this.#discs, disc];
    this.#hand--;
    this.#reloading = true;
    this.#drawSoon();
  }

  /** Shows a slide until the discs have stopped, and calls `sound` with each frame's time. */
  fly(
    before: Position<Sjoel>,
    track: Track,
    sound: (time: number) => void,
    signal: AbortSignal,
    pace: number,
  ): Promise<void> {
    const lying = stillDiscs(before);
    const slid = { furthest: 0 };
    const onFrame = (played: number): void => {
      // The track's first frame is the release, which is on screen already.
      const time = played * pace + track.frameTime;
      this.#discs = flyingDiscs(lying, track, time);
      this.#hand = before.state.hand - 1;
      this.#reloading = time < RELOAD_TIME || pace < 1;
      this.#slid = slid;
      this.#slow = pace < 1 ? { track, time, pace } : undefined;
      slid.furthest = Math.max(slid.furthest, this.#discs[track.discCount - 1].x);
      sound(time);
      this.#draw();
    };
    return playback(
      Math.max(flightTime(track) - track.frameTime, 0) / pace,
      onFrame,
      this.#pause,
      signal,
    );
  }

  async tidy(
    before: Position<Sjoel>,
    { motion, position }: Played<Sjoel>,
    signal: AbortSignal,
  ): Promise<void> {
    const places = motion.tidy;
    if (!places) return;
    this.#slid = this.#slow = undefined;
    const held = before.state.hand - 1;
    this.#hand = held;
    const lying = flyingDiscs(stillDiscs(before), motion, Infinity);
    const moves = !prefersStillness();
    const onFrame = (time: number): void => {
      this.#discs = tidyingDiscs(
        lying,
        places,
        position,
        (slot) => this.#renderer.handSpot(held + slot),
        moves ? time : 0,
      );
      this.#draw();
    };
    await playback(TIDY_TIME, onFrame, this.#pause, signal);
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const aim = this.#hand > 0 && !this.#reloading ? this.#aim : null;
    const discs = [...this.#discs, ...handDiscs(this.#hand - (aim ? 1 : 0), this.#renderer)];
    if (aim) {
      // It is held above any disc that lies in its place, until the release clears that away.
      const blocked = this.#discs.some(
        ({ x, y }) => Math.hypot(x - START_X, y - aim.lane) < DIAMETER,
      );
      discs.push({ x: START_X, y: aim.lane, lift: blocked ? 3 : 0, verdict: 'out' });
    }
    if (this.#held) discs.push({ ...this.#held, lift: HELD_HEIGHT, verdict: 'out' });
    this.#renderer.draw({
      board: this.#board,
      traces: this.#traces,
      discs,
      aim,
      stance: this.#stance,
      slid: this.#slid,
      slow: this.#slow,
    });
  }
}
