import { WIDTH } from '../../../worker/sjoel/board.ts';
import { prefersStillness } from '../../shell/ui/dom.ts';
import { Pause } from '../../shell/play/pause.ts';
import { ease, playback } from '../../shell/play/playback.ts';

/** cm. Up to here the player moves with the disc, and further is a step. */
const LEAN = 3;
/** Seconds. */
const STEP_TIME = 0.25;

/** Keeps the player behind the lane. */
export class Stance {
  /** cm to the right of the board's middle. */
  aside = 0;
  #target = 0;
  #step: AbortController | null = null;
  readonly #onMove: () => void;

  constructor(onMove: () => void, signal: AbortSignal) {
    this.#onMove = onMove;
    signal.addEventListener('abort', () => this.#step?.abort());
  }

  /** Someone who only watches has no lane, and stands in the middle. */
  standBehind(lane = WIDTH / 2): void {
    const target = lane - WIDTH / 2;
    const jump = Math.abs(target - this.#target);
    this.#target = target;
    if (jump > LEAN && !prefersStillness()) this.#stepAcross();
    else if (!this.#step) this.aside = target;
  }

  #stepAcross(): void {
    const from = this.aside;
    this.#step?.abort();
    this.#step = new AbortController();
    const onFrame = (time: number): void => {
      this.aside = from + (this.#target - from) * ease(time / STEP_TIME);
      if (time === STEP_TIME) this.#step = null;
      this.#onMove();
    };
    void playback(STEP_TIME, onFrame, new Pause(), this.#step.signal);
  }
}
