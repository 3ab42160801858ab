// Slides in picture and sound, from their release to the end of any tidy.
import type { Position } from '../../../worker/contract.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { unlessCut, type Step } from '../../shell/play/move-loop.ts';
import { playback } from '../../shell/play/playback.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import type { Motion, ShownDisc } from '../contract.ts';
import type { Stage } from '../stage.ts';
import { flyingDiscs, leavingDisc, stillDiscs } from './moments.ts';
import { TIDY_TIME, tidyingDiscs } from './tidying.ts';
import { soundsOf } from './sounds.ts';
import { endsInTidy, Timeline, type Flight, type Slowing } from './timeline.ts';

export class Flights {
  readonly #stage: Stage;
  readonly #timeline = new Timeline(!prefersStillness());
  /** Each is called with every frame, until it says that it is done. */
  readonly #watchers = new Set<() => boolean>();
  #clock: AbortController | null = null;
  /** While there is a tidy: where it has the discs. */
  #tidying: ShownDisc[] | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The frame after a release comes before the track does, and the disc must not stand still in it. */
  letGo(slide: Slide, before: Position<Sjoel>): void {
    if (this.#timeline.flights.length > 0) return;
    const lying = stillDiscs(before);
    const disc = leavingDisc(slide, lying);
    const hand = before.state.hand - 1;
    if (disc) this.#stage.picture.move({ discs: [...lying, disc], hand, isReloading: true }, true);
  }

  /** Shows a slide as soon as it can be, and settles when its discs have stopped. A cut ends all. */
  fly(before: Position<Sjoel>, track: Track, cut: AbortSignal, slowing?: Slowing): Promise<void> {
    if (cut.aborted) return Promise.resolve();
    const timeline = this.#timeline;
    const flight = timeline.add(before, track, slowing);
    const sound = soundsOf(track, this.#stage.renderer);
    cut.addEventListener('abort', this.#clear);
    const ended = this.#until(() => {
      const isNewest = this.#started().at(-1) === flight;
      if (timeline.timeOf(flight) >= 0) sound(timeline.timeOf(flight), timeline.pace, isNewest);
      return timeline.hasEnded(flight);
    });
    return unlessCut(ended, cut);
  }

  /** Settles when no released disc is waiting on the start. */
  async startIsFree(cut: AbortSignal): Promise<void> {
    const isFree = (): boolean => this.#started().length === this.#timeline.flights.length;
    if (!isFree()) await unlessCut(this.#until(isFree), cut);
  }

  /** Takes the oldest slide off, after the tidy that it leads to, or once what it sets aside is gone. */
  async land({ before, played }: Step<Sjoel>, cut: AbortSignal): Promise<void> {
    const { motion, position } = played;
    const { host, renderer, picture } = this.#stage;
    if (cut.aborted) return;
    const [places, [flight]] = [motion.tidy, this.#timeline.flights];
    picture.light(position);
    if (places && !endsInTidy(flight))
      await unlessCut(
        this.#until(() => this.#timeline.hasCleared(flight)),
        cut,
      );
    else if (places) {
      const lying = flyingDiscs(stillDiscs(before), motion, Infinity);
      const handSpot: typeof renderer.handSpot = (slot) =>
        renderer.handSpot(before.state.hand - 1 + slot);
      const moves = !prefersStillness();
      const onFrame = (time: number): void => {
        this.#tidying = tidyingDiscs(lying, places, position, handSpot, moves ? time : 0);
        this.#draw();
      };
      await unlessCut(playback(TIDY_TIME, onFrame, host.pause, cut), cut);
    }
    if (cut.aborted) return;
    this.#tidying = undefined;
    this.#timeline.shift();
    if (this.#timeline.flights.length === 0) picture.still(position);
  }

  #started(): Flight[] {
    return this.#timeline.flights.filter((flight) => this.#timeline.timeOf(flight) >= 0);
  }

  #draw(): void {
    if (this.#timeline.flights.length === 0) return;
    const { motion } = this.#timeline;
    const tidied: Partial<Motion> | undefined = this.#tidying && {
      discs: this.#tidying,
      slid: undefined,
      slow: undefined,
      isReloading: false,
    };
    this.#stage.picture.move({ ...motion, ...tidied });
  }

  /** What follows gets a task of its own, so that it cannot hold up the frame. */
  #until(holds: () => boolean): Promise<void> {
    if (!this.#clock) this.#run();
    return new Promise((resolve) => this.#watchers.add(() => holds() && !!setTimeout(resolve)));
  }

  #run(): void {
    let last = 0;
    const onFrame = (time: number): void => {
      this.#timeline.advance(time - last);
      last = time;
      if (!this.#tidying) this.#draw();
      for (const watcher of this.#watchers) if (watcher()) this.#watchers.delete(watcher);
      if (this.#watchers.size === 0) this.#stop();
    };
    this.#clock = new AbortController();
    void playback(Infinity, onFrame, this.#stage.host.pause, this.#clock.signal);
  }

  #stop(): void {
    this.#clock?.abort();
    this.#clock = null;
  }

  readonly #clear = (): void => {
    this.#stop();
    this.#watchers.clear();
    this.#timeline.flights.length = 0;
    this.#tidying = undefined;
  };
}
