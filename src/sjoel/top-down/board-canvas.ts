import {
  CLASSIC_BOARD,
  LENGTH,
  WIDTH,
  type Board,
  type Disc,
} from '../../../worker/sjoel/board.ts';
import {
  addSurface,
  asImage,
  penOf,
  spareSurface,
  watchSize,
  type Pen,
  type Surface,
} from '../../shell/ui/canvas.ts';
import type { Moment, ShownDisc } from '../contract.ts';
import type { Point } from '../input/bearing.ts';
import { drawBarNumbers, drawBars, drawUnderBars, underBars } from './bar.ts';
import { drawDiscs, makeSprites, type Sprites } from './discs.ts';
import { drawGuide } from './guide.ts';
import { drawLight } from './light.ts';
import { changedPatch, EVERYWHERE, guideEnd, holds, litPatch, overlap } from './patch.ts';
import { touches, type Patch } from './patch.ts';
import { inCentimetres, pixelAt, type View } from './view.ts';
import { drawBoard, END_RAIL, RAIL } from './woodwork.ts';

/** A stretch of the board's length, in cm. */
export interface Region {
  from: number;
  to: number;
  /** cm of table to show beside the rails. */
  margin?: number;
  /** Turned as the player sees it, with the far end at the top. */
  upright?: boolean;
}

export interface Chalk {
  /** Brings the wood up to date. Wood that `isFresh` has just been painted. */
  onWood(wood: Pen, view: View, moment: Moment, isFresh: boolean): void;
  /** Draws it again over a gate's light, which would hide it. */
  onLight(light: Pen, moment: Moment): void;
}

/** cm before the bar that a close-up shows. */
const APPROACH = 7.5;
/** How much of a bar shows over a disc that lies under it. */
const VEIL = 0.42;
const WARM_UP_FRAMES = 6;

export const farEnd = ({ barFront }: Board): Region => ({
  from: barFront - APPROACH,
  to: LENGTH + END_RAIL,
});

const isCarried = ({ lift, level }: ShownDisc): boolean => lift > 2 && !level;

/** Whether the wood, and all that is drawn on it, can stay as it is. */
export const isSameWood = (was: Moment, now: Moment): boolean =>
  was.board.number === now.board.number && was.traces === now.traces;

type Box = [x: number, y: number, width: number, height: number];

/** Its edges fall between two pixels, or they would leave a seam. */
function boxOf({ from, to, left, right }: Patch, view: View): Box {
  const [x, y] = pixelAt(view, from, left).map(Math.round);
  const [farX, farY] = pixelAt(view, to, right).map(Math.round);
  return [Math.min(x, farX), Math.min(y, farY), Math.abs(farX - x), Math.abs(farY - y)];
}

/** Until the pen is restored. */
function clipTo(pen: Pen, box: Box): void {
  pen.save();
  pen.beginPath();
  pen.rect(...box);
  pen.clip();
}

/** A stretch of the board from above, in two layers: the wood, and the discs. A slide redraws only theirs. */
export class BoardCanvas {
  /** Without it, no path is drawn. */
  chalk?: Chalk;
  readonly #frame: HTMLElement;
  readonly #regionOf: (board: Board) => Region;
  #region: Region;
  readonly #margin: number;
  readonly #layers: Surface[];
  readonly #pen: Pen;
  #sprites: Sprites | null = null;
  #bars: CanvasImageSource | null = null;
  #numbers: CanvasImageSource | null = null;
  /** By gate, from the first time that each is lit. */
  #lights: CanvasImageSource[] = [];
  /** Device pixels. */
  #size: [number, number] | null = null;
  #moment: Moment = { board: CLASSIC_BOARD, discs: [], aim: null };

  constructor(frame: HTMLElement, regionOf: (board: Board) => Region, signal: AbortSignal) {
    this.#frame = frame;
    this.#regionOf = regionOf;
    this.#region = regionOf(this.#moment.board);
    this.#margin = RAIL + (this.#region.margin ?? 0);
    frame.classList.add('window');
    this.reshape();
    this.#layers = [addSurface(frame), addSurface(frame)];
    this.#pen = penOf(this.#layers[1]);
    watchSize(frame, (width, height) => this.#resize(width, height), signal);
  }

  get #breadth(): number {
    return WIDTH + 2 * this.#margin;
  }

  /** For when its region has changed. */
  reshape(): void {
    const { from, to, upright } = (this.#region = this.#regionOf(this.#moment.board));
    const shape = (to - from) / this.#breadth;
    this.#frame.style.setProperty('--shape', String(upright ? 1 / shape : shape));
  }

  #resize(width: number, height: number): void {
    this.#size = [width, height];
    const { from, to, upright } = this.#region;
    const along = (upright ? height : width) / (to - from);
    const across = (upright ? width : height) / this.#breadth;
    const view: View = upright
      ? [0, -along, across, 0, this.#margin * across, to * along]
      : [along, 0, 0, across, -from * along, this.#margin * across];
    const [bars, numbers] = [spareSurface(width, height), spareSurface(width, height)];
    for (const layer of this.#layers) Object.assign(layer, { width, height });
    for (const layer of [this.#layers[0], bars, numbers]) penOf(layer).setTransform(...view);
    const [wood, { board }] = [penOf(this.#layers[0]), this.#moment];
    drawBoard(wood, this.#moment);
    drawUnderBars(wood, board);
    drawBars(penOf(bars), board);
    drawBarNumbers(penOf(numbers), board);
    [this.#bars, this.#numbers] = [asImage(bars), asImage(numbers)];
    wood.resetTransform();
    for (const image of [this.#bars, this.#numbers]) wood.drawImage(image, 0, 0);
    this.chalk?.onWood(wood, view, this.#moment, true);
    this.#sprites = makeSprites(view, this.#moment.finish);
    this.#lights = [];
    this.#paint(EVERYWHERE);
    this.#warmUp(WARM_UP_FRAMES);
  }

  /** A moving picture takes turns between buffers. Without this, they are made while the first disc flies. */
  #warmUp(frames: number): void {
    const [{ from }, left] = [this.#region, -this.#margin];
    this.#paint({ from, to: from + 1, left, right: left + 1 });
    if (frames > 0) requestAnimationFrame(() => this.#warmUp(frames - 1));
  }

  /** Repaints only the patch of the board in which something has changed. */
  draw(moment: Moment): void {
    const was = this.#moment;
    this.#moment = moment;
    if (!isSameWood(was, moment)) {
      this.reshape();
      if (this.#size) this.#resize(...this.#size);
      return;
    }
    const view = this.#sprites?.view;
    if (!view) return;
    if (was.paths !== moment.paths) {
      this.chalk?.onWood(penOf(this.#layers[0]), view, moment, false);
      this.#lights = [];
    }
    if (was.finish !== moment.finish) this.#sprites = makeSprites(view, moment.finish);
    this.#paint(changedPatch(was, moment));
  }

  #paint(wanted: Patch): void {
    const patch = {
      from: Math.max(wanted.from, this.#region.from),
      to: Math.min(wanted.to, this.#region.to),
      left: Math.max(wanted.left, -this.#margin),
      right: Math.min(wanted.right, WIDTH + this.#margin),
    };
    const [pen, sprites] = [this.#pen, this.#sprites];
    if (!sprites || patch.from >= patch.to || patch.left >= patch.right) return;
    const { aim, discs, board, lit } = this.#moment;
    const light = litPatch(this.#moment);
    const isLit = lit !== undefined && light && overlap(light, patch);
    const box = boxOf(patch, sprites.view);
    const guided = aim && patch.from < guideEnd(aim, this.#moment);
    const touched = discs.filter((disc) => touches(patch, disc));
    // Most frames have one disc on open wood, and a clip would be a quarter of their cost.
    const spills = guided || isLit || !touched.every((disc) => holds(wanted, disc));
    if (spills) clipTo(pen, box);
    pen.clearRect(...box);
    if (isLit) this.#shine(lit, boxOf(light, sprites.view), sprites.view);
    if (guided) inCentimetres(pen, sprites.view, () => drawGuide(pen, aim, board));
    drawDiscs(
      pen,
      sprites,
      touched.filter((disc) => !isCarried(disc)),
    );
    for (const [from, to] of underBars(board))
      if (from < patch.to && to > patch.from)
        this.#veil(
          boxOf(
            { ...patch, from: Math.max(from, patch.from), to: Math.min(to, patch.to) },
            sprites.view,
          ),
        );
    drawDiscs(pen, sprites, touched.filter(isCarried));
    if (spills) pen.restore();
  }

  /** It is copied, because a curve that is drawn through a clip gets other edges each time. */
  #shine(gate: number, [x, y, width, height]: Box, view: View): void {
    if (!this.#lights[gate]) {
      const surface = spareSurface(width, height);
      const pen = penOf(surface);
      pen.translate(-x, -y);
      pen.transform(...view);
      pen.save();
      drawLight(pen, this.#moment.board, gate);
      pen.restore();
      this.chalk?.onLight(pen, this.#moment);
      this.#lights[gate] = asImage(surface);
    }
    this.#pen.drawImage(this.#lights[gate], x, y);
  }

  /** A bar is solid, but where a disc lies under it, the disc shows through. It never hides a number. */
  #veil(box: Box): void {
    if (!this.#bars || !this.#numbers) return;
    const pen = this.#pen;
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = VEIL;
    pen.drawImage(this.#bars, ...box, ...box);
    pen.globalAlpha = 1;
    pen.drawImage(this.#numbers, ...box, ...box);
    pen.globalCompositeOperation = 'source-over';
  }

  spotAt(point: Point): Disc | null {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const { from, to, upright } = this.#region;
    const [right, down] = [(point.x - left) / width, (point.y - top) / height];
    const [along, across] = upright ? [1 - down, right] : [right, down];
    if (along < 0 || along > 1 || across < 0 || across > 1) return null;
    return { x: from + along * (to - from), y: across * this.#breadth - this.#margin };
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
