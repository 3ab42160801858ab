import type { Board } from '../../../worker/sjoel/board.ts';
import type { Aid, Conditions } from '../../../worker/sjoel/conditions.ts';
import { lineTo, type Line } from '../../../worker/sjoel/match/line-up.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import { laneTouched, nearestGate, onBoard, type Thrust } from './aim.ts';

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
  #set: { angle?: number; power: number } = { power: 0.75 };
  #pull: Thrust | null = null;
  /** The coach's, for one slide, and for as long as the disc stays in its lane. */
  #taken: Line | null = null;
  readonly #holder: Holder;

  constructor(board: Board, holder: Holder) {
    this.board = board;
    this.#holder = holder;
    this.#lane = this.aid === 'free' ? board.gateCentres[1] : this.#laneFor(board.gateCentres[1]);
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

  /**
   * Where a straight stroke goes. Easy aim lines the disc up with a gate, and allows for the board's
   * lean. A disc that is lined up and kept off a rail is turned to make up for that.
   */
  get #line(): Line {
    if (this.#taken?.lane === this.#lane) return this.#taken;
    const { board } = this;
    const [isEasy, target] = [this.aid === 'easy', nearestGate(this.#lane, board) - board.drift];
    const line = lineTo(target, board);
    if (board.railGap && (isEasy || this.#lane === line.lane)) return line;
    return { lane: isEasy ? onBoard(target) : this.#lane, angle: 0 };
  }

  #along({ angle, power }: Thrust): Slide {
    const line = this.#line;
    return { lane: line.lane, angle: line.angle + angle, power };
  }

  get aim(): Slide {
    const [{ lane, angle }, set] = [this.#line, this.#set];
    return this.#pull
      ? this.#along(this.#pull)
      : { lane, angle: set.angle ?? angle, power: set.power };
  }

  /** The slide that a release would make now. */
  get swayingAim(): Slide {
    return this.#swayed(this.aim);
  }

  #swayed(aim: Slide): Slide {
    return this.sways ? { ...aim, lane: onBoard(aim.lane + this.sway) } : aim;
  }

  moveTo(lane: number): void {
    this.#lane = onBoard(lane);
    this.#holder.onChange();
  }

  /** The keys then make this slide, and a straight stroke goes its way. */
  lineUp({ lane, angle, power }: Slide): void {
    [this.#taken, this.#set] = [{ lane, angle }, { power }];
    this.moveTo(lane);
  }

  /** `gate` is its middle. */
  takeGate(gate: number): void {
    this.moveTo(this.#laneFor(gate));
  }

  /** Where the lean could carry the disc into a foul, this allows for it. */
  #laneFor(gate: number): number {
    const { board } = this;
    return board.railGap ? lineTo(gate - board.drift, board).lane : gate;
  }

  /** For a finger that lands on the start line at `y`, with `scale` px to a cm. With an aid, a dot is its gate. */
  touch(y: number, scale: number): void {
    const lane = laneTouched(y, this.aim.lane, scale, this.board);
    if (this.aid !== 'free' && this.board.gateCentres.includes(lane)) this.takeGate(lane);
    else this.moveTo(lane);
  }

  straighten(): void {
    [this.#taken, this.#set] = [null, { power: this.#set.power }];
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
    const slide = this.#swayed(stroke ? this.#along(stroke) : this.aim);
    this.#pull = null;
    this.#holder.onRelease(slide, { aid: this.aid, keys: !stroke, swayed: this.sways });
    this.straighten();
  }
}
