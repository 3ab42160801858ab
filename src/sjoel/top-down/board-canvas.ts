import {
  CLASSIC_BOARD,
  LENGTH,
  START_X,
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
import type { Aim, Moment, ShownDisc } from '../contract.ts';
import type { Point } from '../input/bearing.ts';
import { guideLengths } from '../drawing/guide.ts';
import { drawBars, drawUnderBars, underBars } from './bar.ts';
import { drawDiscs, makeSprites, reachOf, type Sprites } from './discs.ts';
import { drawGuide } from './guide.ts';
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

/** cm before the bar that a close-up shows. */
const APPROACH = 7.5;
/** How much of a bar shows over a disc that lies under it. */
const VEIL = 0.42;

export const farEnd = ({ barFront }: Board): Region => ({
  from: barFront - APPROACH,
  to: LENGTH + END_RAIL,
});

const isCarried = ({ lift, level }: ShownDisc): boolean => lift > 2 && !level;

/** Whether the wood, and all that is drawn on it, can stay as it is. */
export const isSameWood = (was: Moment, now: Moment): boolean =>
  was.board.number === now.board.number && was.traces === now.traces;

const isSameAim = (a: Aim | null, b: Aim | null): boolean =>
  a && b
    ? a.lane === b.lane && a.angle === b.angle && a.power === b.power && a.guided === b.guided
    : a === b;

const isSameDisc = (a?: ShownDisc, b?: ShownDisc): boolean =>
  a && b
    ? a.x === b.x &&
      a.y === b.y &&
      a.lift === b.lift &&
      a.verdict === b.verdict &&
      a.level === b.level &&
      a.tops === b.tops
    : a === b;

function changedStretch(was: Moment, now: Moment): Region {
  const changed = { from: Infinity, to: -Infinity };
  const include = (from: number, to: number): void => {
    changed.from = Math.min(changed.from, from);
    changed.to = Math.max(changed.to, to);
  };
  if (!isSameAim(was.aim, now.aim))
    for (const { aim, board } of [was, now])
      if (aim) include(START_X - 2, START_X + guideLengths(aim, board).line + 2);
  for (let index = 0; index < Math.max(was.discs.length, now.discs.length); index++) {
    if (isSameDisc(was.discs[index], now.discs[index])) continue;
    for (const disc of [was.discs[index], now.discs[index]]) {
      if (disc) include(disc.x - reachOf(disc), disc.x + reachOf(disc));
    }
  }
  return changed;
}

/** A stretch of the board from above, in two layers: the wood, and the discs. Only theirs is ever redrawn. */
export class BoardCanvas {
  readonly #frame: HTMLElement;
  readonly #regionOf: (board: Board) => Region;
  #region: Region;
  readonly #margin: number;
  readonly #layers: Surface[];
  readonly #pen: Pen;
  /** Device pixels a cm. */
  #scale = 1;
  #sprites: Sprites | null = null;
  #bars: CanvasImageSource | null = null;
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
    const along = (this.#scale = (upright ? height : width) / (to - from));
    const across = (upright ? width : height) / this.#breadth;
    const bars = spareSurface(width, height);
    for (const layer of [...this.#layers, bars]) {
      layer.width = width;
      layer.height = height;
      const pen = penOf(layer);
      if (upright) pen.setTransform(0, -along, across, 0, this.#margin * across, to * along);
      else pen.setTransform(along, 0, 0, across, -from * along, this.#margin * across);
    }
    const [wood, { board }] = [penOf(this.#layers[0]), this.#moment];
    drawBoard(wood, this.#moment);
    drawUnderBars(wood, board);
    drawBars(penOf(bars), board);
    this.#bars = asImage(bars);
    wood.resetTransform();
    wood.drawImage(this.#bars, 0, 0);
    this.#sprites = makeSprites(this.#pen.getTransform());
    this.#paint(this.#region);
  }

  /** Repaints only the stretch of the board in which something has changed. */
  draw(moment: Moment): void {
    const was = this.#moment;
    this.#moment = moment;
    if (!isSameWood(was, moment)) {
      this.reshape();
      if (this.#size) this.#resize(...this.#size);
      return;
    }
    const changed = changedStretch(was, moment);
    this.#paint({
      from: Math.max(changed.from, this.#region.from),
      to: Math.min(changed.to, this.#region.to),
    });
  }

  #paint({ from, to }: Region): void {
    if (!this.#sprites || from >= to) return;
    const pen = this.#pen;
    const { aim, discs, board } = this.#moment;
    // The cut falls between two pixels, or it would leave a seam.
    const snap = (x: number): number =>
      this.#region.from + Math.round((x - this.#region.from) * this.#scale) / this.#scale;
    const stretch = [snap(from), -this.#margin, snap(to) - snap(from), this.#breadth] as const;
    pen.save();
    pen.beginPath();
    pen.rect(...stretch);
    pen.clip();
    pen.clearRect(...stretch);
    if (aim && from < START_X + guideLengths(aim, board).line + 2) drawGuide(pen, aim, board);
    const inStretch = discs.filter(
      (disc) => disc.x + reachOf(disc) > from && disc.x - reachOf(disc) < to,
    );
    drawDiscs(
      pen,
      this.#sprites,
      inStretch.filter((disc) => !isCarried(disc)),
    );
    for (const [near, far] of underBars(board)) if (near < to && far > from) this.#veil(near, far);
    drawDiscs(pen, this.#sprites, inStretch.filter(isCarried));
    pen.restore();
  }

  /** A bar is solid, but where a disc lies under it, the disc shows through. */
  #veil(near: number, far: number): void {
    if (!this.#bars) return;
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(near, -this.#margin, far - near, this.#breadth);
    pen.clip();
    pen.resetTransform();
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = VEIL;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.#bars, 0, 0);
    pen.restore();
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
