import { ease } from '../../shell/play/playback.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import type { Moment } from '../contract.ts';
import { discAt } from '../drawing/moments.ts';
import type { Focus } from './cameras.ts';
import { Spring } from './spring.ts';
import { subjectAt } from './subject.ts';

/** Seconds by which the camera trails its disc, and its wish to be close. */
const [TRAIL, SWOOP] = [0.3, 0.5];

/** Takes the camera in close for slow motion, and back. It asks for frames only while it moves. */
export class Chase {
  readonly #x = new Spring(TRAIL, 0.02);
  readonly #y = new Spring(TRAIL, 0.02);
  readonly #share = new Spring(SWOOP, 0.005);
  readonly #springs = [this.#x, this.#y, this.#share];
  readonly #onMove: () => void;
  #request = 0;

  constructor(onMove: () => void, signal: AbortSignal) {
    this.#onMove = onMove;
    signal.addEventListener('abort', () => cancelAnimationFrame(this.#request));
  }

  get focus(): Focus {
    return { x: this.#x.value, y: this.#y.value, share: ease(this.#share.value) };
  }

  get moving(): boolean {
    return this.#request !== 0;
  }

  follow({ slow }: Moment): void {
    const wanted = slow && !prefersStillness();
    this.#share.target = wanted ? 1 : 0;
    if (wanted) {
      const { track, time, pace } = slow;
      // It aims as far ahead as it trails, which keeps the disc in the middle.
      const { x, y } = discAt(track, subjectAt(track, time), time + TRAIL * pace);
      [this.#x.target, this.#y.target] = [x, y];
      if (this.#share.value === 0) for (const spring of [this.#x, this.#y]) spring.arrive();
    }
    if (!this.moving) this.#moveOn(performance.now());
  }

  #moveOn(last: number): void {
    this.#request = 0;
    if (this.#springs.every(({ settled }) => settled)) return;
    this.#request = requestAnimationFrame((now) => {
      for (const spring of this.#springs) spring.advance(Math.max(now - last, 0) / 1000);
      this.#moveOn(now);
      this.#onMove();
    });
  }
}
