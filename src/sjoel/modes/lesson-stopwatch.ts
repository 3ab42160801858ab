// The time from one release to the next, where that was the player's own doing. All is in seconds.
import type { Gap } from '../../../worker/sjoel/lesson-judge.ts';

/** A screen that stands still for longer has lost the player the beat. */
const STALL = 0.35;

export class Stopwatch {
  #releasedAt: number | null = null;
  #drawnAt = -Infinity;
  #hasStalled = false;
  #isPaused = false;
  #wasPaused = false;

  pause(): void {
    this.#isPaused = true;
  }

  frame(now: number): void {
    this.#hasStalled ||= now - this.#drawnAt > STALL;
    this.#drawnAt = now;
  }

  /** A pause excuses one disc. With a pause before every disc, there would be no beat to keep. */
  lap(now: number): Gap {
    this.frame(now);
    const isExcused = this.#isPaused ? !this.#wasPaused : this.#hasStalled;
    const since = isExcused ? null : this.#releasedAt;
    this.#wasPaused = this.#isPaused && this.#releasedAt !== null;
    [this.#releasedAt, this.#isPaused, this.#hasStalled] = [now, false, false];
    return since === null ? null : now - since;
  }
}
