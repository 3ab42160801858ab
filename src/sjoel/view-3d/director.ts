import { prefersStillness } from '../../shell/ui/dom.ts';
import { ease, playback } from '../../shell/play/playback.ts';
import { Pause } from '../../shell/play/pause.ts';
import { setting } from '../../shell/storage/settings.ts';
import type { Moment } from '../contract.ts';
import { following } from './cameras.ts';

export const CAMERAS = ['following', 'standing', 'gates'] as const;
export const cameraChoice = setting('camera', CAMERAS);

/** Seconds. */
const RIDE_TIME = 0.6;
/** Seconds to see where the disc stopped, before the camera goes back. */
const LINGER = 0.45;

/** Decides where on its rail the camera is. It asks for frames only while it moves by itself. */
export class Director {
  share = cameraChoice.get() === 'gates' ? 1 : 0;
  #target = this.share;
  #ride = new AbortController();
  readonly #onMove: () => void;

  constructor(onMove: () => void, signal: AbortSignal) {
    this.#onMove = onMove;
    signal.addEventListener('abort', () => this.#ride.abort());
  }

  direct({ slid, slow }: Moment): void {
    const choice = cameraChoice.get();
    const still = prefersStillness();
    // Slow motion has a camera of its own, which leaves the rail.
    if (choice === 'following' && slid && !slow && !still) {
      this.#ride.abort();
      const wanted = following(slid.furthest);
      // A slide that begins while the camera is still away draws it back, rather than cutting.
      this.share = wanted + Math.max(this.share - wanted, 0) * 0.75;
      this.#target = NaN;
      return;
    }
    const target = choice === 'gates' ? 1 : 0;
    if (target === this.#target) return;
    const [from, wait] = [this.share, Number.isNaN(this.#target) ? LINGER : 0];
    this.#target = target;
    this.#ride.abort();
    if (still) {
      this.share = target;
      return;
    }
    this.#ride = new AbortController();
    const onFrame = (time: number): void => {
      if (time < wait) return;
      this.share = from + (target - from) * ease((time - wait) / RIDE_TIME);
      this.#onMove();
    };
    // The ride is no part of play, so it finishes behind a card.
    void playback(wait + RIDE_TIME, onFrame, new Pause(), this.#ride.signal);
  }
}
