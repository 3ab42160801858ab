import { LENGTH, RADIUS, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import { addSurface, penOf, watchSize, type Pen, type Surface } from '../../shell/canvas.ts';
import type { Moment, Point } from '../contract.ts';
import { drawDiscs, makeSprites, type Sprites } from './discs.ts';
import { drawGuide } from './guide.ts';
import { drawBar, drawBoard, END_RAIL, RAIL } from './woodwork.ts';

/** A stretch of the board's length, in cm. */
export interface Region {
  from: number;
  to: number;
  /** cm of table to show beside the rails. */
  margin?: number;
}

export const FAR_END: Region = { from: 158, to: LENGTH + END_RAIL };

/** A stretch of the board from above, in three layers. Only the discs' layer is ever redrawn. */
export class Window {
  readonly #frame: HTMLElement;
  readonly #region: Region;
  readonly #margin: number;
  readonly #layers: Surface[];
  readonly #pen: Pen;
  #sprites: Sprites | null = null;
  #moment: Moment = { discs: [], aim: null };

  constructor(frame: HTMLElement, region: Region, signal: AbortSignal) {
    this.#frame = frame;
    this.#region = region;
    this.#margin = RAIL + (region.margin ?? 0);
    frame.classList.add('window');
    frame.style.setProperty('--shape', String((region.to - region.from) / this.#breadth));
    this.#layers = [addSurface(frame), addSurface(frame), addSurface(frame)];
    this.#pen = penOf(this.#layers[1]);
    watchSize(frame, (width, height) => this.#resize(width, height), signal);
  }

  get #breadth(): number {
    return WIDTH + 2 * this.#margin;
  }

  #resize(width: number, height: number): void {
    const { from, to } = this.#region;
    const along = width / (to - from);
    const across = height / this.#breadth;
    for (const layer of this.#layers) {
      layer.width = width;
      layer.height = height;
      penOf(layer).setTransform(along, 0, 0, across, -from * along, this.#margin * across);
    }
    drawBoard(penOf(this.#layers[0]));
    drawBar(penOf(this.#layers[2]));
    this.#sprites = makeSprites(along);
    this.draw(this.#moment);
  }

  draw(moment: Moment): void {
    this.#moment = moment;
    if (!this.#sprites) return;
    const { from, to } = this.#region;
    this.#pen.clearRect(from, -this.#margin, to - from, this.#breadth);
    if (moment.aim) drawGuide(this.#pen, moment.aim);
    const inView = moment.discs.filter(({ x }) => x > from - 2 * RADIUS);
    drawDiscs(this.#pen, this.#sprites, inView);
  }

  /** Where a point of the board is on screen, and the px to a cm there. */
  onScreen({ x, y }: Disc): Point & { scale: number } {
    const { left, top, width } = this.#frame.getBoundingClientRect();
    const scale = width / (this.#region.to - this.#region.from);
    return {
      x: left + (x - this.#region.from) * scale,
      y: top + (y + this.#margin) * scale,
      scale,
    };
  }
}
