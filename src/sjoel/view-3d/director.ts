// Where the camera should be at each moment. No DOM: it is told the time.
import { WIDTH } from '../../../worker/sjoel/board.ts';
import type { Moment } from '../contract.ts';
import { discAt } from '../drawing/moments.ts';
import { following, type Shot } from './cameras.ts';
import { Spring } from './spring.ts';
import { subjectAt } from './subject.ts';

export const CAMERAS = ['following', 'standing', 'gates'] as const;

export interface Wishes {
  camera: (typeof CAMERAS)[number];
  /** For reduced motion. */
  isStill: boolean;
}

/** Seconds by which each part of the shot trails what is wanted. */
const LAG = { aside: 0.3, zoom: 0.8, ride: 0.25, subject: 0.3, chase: 0.4, back: 0.12 };
/** Seconds after the last disc has stopped. The zoom outlasts a beat, or it would pump. */
const LINGER = { place: 0.6, zoom: 1.6 };
/** The following camera's zoom while discs run. */
const LEAN = 0.3;

export class Director {
  readonly #aside = new Spring(LAG.aside, 0.02);
  readonly #zoom = new Spring(LAG.zoom, 0.002);
  readonly #ride = new Spring(LAG.ride, 0.001);
  readonly #chase = new Spring(LAG.chase, 0.001);
  readonly #subject = [new Spring(LAG.subject, 0.02), new Spring(LAG.subject, 0.02)];
  readonly #springs = [this.#aside, this.#zoom, this.#ride, this.#chase, ...this.#subject];
  /** Seconds. */
  #now: number | undefined;
  #stillFor = Infinity;

  get shot(): Shot {
    const [aside, zoom, ride, chase, x, y] = this.#springs.map(({ value }) => value);
    return { aside, zoom, ride, chase, subject: { x, y } };
  }

  get isMoving(): boolean {
    return this.#springs.some(({ settled }) => !settled);
  }

  /** Whether it may yet move, though nothing else does. */
  get lingers(): boolean {
    return this.#stillFor < LINGER.zoom;
  }

  direct(moment: Moment, { camera, isStill }: Wishes, now: number): void {
    const { slid, aim, stance, isHandEmpty } = moment;
    const [isFirst, passed] = [this.#now === undefined, now - (this.#now ?? now)];
    this.#now = now;
    for (const spring of this.#springs) spring.advance(passed);
    this.#stillFor = slid ? 0 : this.#stillFor + passed;
    const follows = camera === 'following' && !isStill;
    const hasRested = this.#stillFor >= LINGER.place;

    // A step at every stroke would swing the far end to and fro. A watcher stands in the middle.
    if (hasRested && (aim || stance === undefined))
      this.#aside.target = (stance ?? WIDTH / 2) - WIDTH / 2;
    this.#zoom.target = camera === 'gates' ? 1 : follows && this.lingers ? LEAN : 0;
    // Only a round's last disc has no stroke behind it.
    if (follows && slid && isHandEmpty) this.#ride.target = following(slid.furthest);
    else if (hasRested || !isHandEmpty) this.#ride.target = 0;
    this.#goClose(isStill ? undefined : moment.slow);
    // The next stroke needs the start line.
    this.#chase.lag = aim ? LAG.back : LAG.chase;
    if (isStill || isFirst) for (const spring of this.#springs) spring.arrive();
  }

  #goClose(slow: Moment['slow']): void {
    this.#chase.target = slow ? 1 : 0;
    if (!slow) return;
    const { track, time, pace } = slow;
    // It aims as far ahead as it trails, which keeps the disc in the middle.
    const { x, y } = discAt(track, subjectAt(track, time), time + LAG.subject * pace);
    [this.#subject[0].target, this.#subject[1].target] = [x, y];
    if (this.#chase.value === 0) for (const spring of this.#subject) spring.arrive();
  }
}
