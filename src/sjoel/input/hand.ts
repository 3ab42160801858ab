import { GATE_CENTRES } from '../../../worker/sjoel/board.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { nearestGate, onBoard } from './aim.ts';
import { easyAim } from '../settings.ts';

/** The aim that the pointer and the keys share. */
export class Hand {
  /** cm that Real hand has carried the disc off its lane. */
  sway = 0;
  #lane = GATE_CENTRES[1];
  /** What the keys have set. A pull stands in for it while it lasts. */
  #set = { angle: 0, power: 0.75 };
  #pull: Omit<Slide, 'lane'> | null = null;
  readonly #onChange: () => void;
  readonly #onRelease: (slide: Slide) => void;

  constructor(onChange: () => void, onRelease: (slide: Slide) => void) {
    this.#onChange = onChange;
    this.#onRelease = onRelease;
  }

  get aim(): Slide {
    const lane = easyAim.get() ? nearestGate(this.#lane) : this.#lane;
    return { lane, ...(this.#pull ?? this.#set) };
  }

  /** The slide that a release would make now. Easy aim holds the disc steady. */
  get swayingAim(): Slide {
    const { aim } = this;
    return easyAim.get() ? aim : { ...aim, lane: onBoard(aim.lane + this.sway) };
  }

  moveTo(lane: number): void {
    this.#lane = onBoard(lane);
    this.#onChange();
  }

  set(change: Partial<Omit<Slide, 'lane'>>): void {
    this.#set = { ...this.#set, ...change };
    this.#onChange();
  }

  pull(pull: Omit<Slide, 'lane'> | null): void {
    this.#pull = pull;
    this.#onChange();
  }

  /** An angle lasts for one slide, so that Space goes straight unless it is told otherwise. */
  release(): void {
    const slide = this.swayingAim;
    this.#pull = null;
    this.#onRelease(slide);
    this.set({ angle: 0 });
  }
}
