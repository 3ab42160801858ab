// The time from one release to the next, where that was the player's own doing. All is in seconds.
import type { Gap } from '../../../worker/sjoel/lesson-judge.ts';

/** A screen that stands still for longer has lost the player the beat. */
const STALL = 0.35;

export class Stopwatch {
  #releasedAt: number | null = null;
  #drawnAt = -Infinity;

  /** The next release has none before it to go by. */
  reset(): void {
    this.#releasedAt = null;
  }

  frame(now: number): void {
    if (now - this.#drawnAt > STALL) this.reset();
    this.#drawnAt = now;
  }

  lap(now: number): Gap {
    const since = now - this.#drawnAt > STALL ? null : this.#releasedAt;
    this.#releasedAt = now;
    return since === null ? null : now - since;
  }
}
