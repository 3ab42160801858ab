import type { Board } from '../../../worker/sjoel/board.ts';
import type { Aid, Conditions } from '../../../worker/sjoel/conditions.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { nearestGate, onBoard, type Thrust } from './aim.ts';

export interface Holder {
  aid(): Aid;
  /** Whether Real hand has a hold on whatever is aiming now. */
  sways(): boolean;
  onChange(): void;
  onRelease(slide: Slide, contest: Conditions): void;
}

/** The aim that the pointer and the keys share. */
export class Hand {
  /** cm that Real hand would carry the disc off its lane. */
  sway = 0;
  readonly board: Board;
  #lane: number;
  /** What the keys have set. A pull stands in for it while it lasts. */
  #set: Thrust = { angle: 0, power: 0.75 };
  #pull: Thrust | null = null;
  readonly #holder: Holder;

  constructor(board: Board, holder: Holder) {
    this.board = board;
    this.#lane = board.gateCentres[1];
    this.#holder = holder;
  }

  get aid(): Aid {
    return this.#holder.aid();
  }

  get pulling(): boolean {
    return this.#pull !== null;
  }

  /** Easy aim holds the disc steady. */
  get sways(): boolean {
    return this.aid !== 'easy' && this.#holder.sways();
  }

  /** Easy aim lines the disc up with a gate, and allows for the board's lean. */
  get aim(): Slide {
    const { board } = this;
    const lane =
      this.aid === 'easy' ? onBoard(nearestGate(this.#lane, board) - board.drift) : this.#lane;
    return { lane, ...(this.#pull ?? this.#set) };
  }

  /** The slide that a release would make now. */
  get swayingAim(): Slide {
    const { aim } = this;
    return this.sways ? { ...aim, lane: onBoard(aim.lane + this.sway) } : aim;
  }

  moveTo(lane: number): void {
    this.#lane = onBoard(lane);
    this.#holder.onChange();
  }

  set(change: Partial<Thrust>): void {
    this.#set = { ...this.#set, ...change };
    this.#holder.onChange();
  }

  pull(pull: Thrust | null): void {
    this.#pull = pull;
    this.#holder.onChange();
  }

  /** Without a stroke, it is the keys that slide. Their angle lasts for one slide. */
  release(stroke?: Thrust): void {
    const slide = { ...this.swayingAim, ...stroke };
    this.#pull = null;
    this.#holder.onRelease(slide, { aid: this.aid, keys: !stroke, swayed: this.sways });
    this.set({ angle: 0 });
  }
}
