// The parts of the board that never move. All measures are cm; the lamp is up and to the left.
import { seeded } from '../../../worker/random.ts';
import { LENGTH, START_X, WIDTH, type Block, type Board } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { BEECH, drawPlank, STEAMED_BEECH, type Timber } from '../../shell/ui/wood.ts';
import type { Moment } from '../contract.ts';
import { drawFigure, standUpright } from './figures.ts';

export const RAIL = 1.8;
/** The far end is wide enough to carry the counts. */
export const END_RAIL = 7;

export const BAR_TIMBER: Timber = { base: '146 86 42', dark: '76 36 10', light: '196 132 76' };

/** Canvas shadows are in device pixels, whatever the transform. */
export function withShadow(
  pen: Pen,
  blur: number,
  drop: number,
  alpha: number,
  draw: () => void,
): void {
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = `rgb(36 16 2 / ${alpha})`;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetX = drop * scale * 0.6;
  pen.shadowOffsetY = drop * scale;
  draw();
  pen.restore();
}

/** `x` where the wood begins. An open near end has no rail. */
export const nearEndOf = ({ startBar }: Board): number => (startBar ? 0 : -RAIL);

function outline(pen: Pen, board: Board): void {
  const near = nearEndOf(board);
  pen.roundRect(near, -RAIL, LENGTH + END_RAIL - near, WIDTH + 2 * RAIL, 0.9);
}

/** Each match board is cut from another tree: paler or darker, and more or less red. */
export function timberOf(timber: Timber, { number }: Board): Timber {
  if (!number) return timber;
  const random = seeded(number);
  const [light, red] = [26 * random() - 18, 10 * random() - 4];
  const [r, g, b] = timber.base.split(' ').map(Number);
  return {
    ...timber,
    base: [r + 0.7 * light + red, g + light, b + 1.2 * light - red].map(Math.round).join(' '),
  };
}

function traceBlocks(pen: Pen, blocks: Block[]): void {
  pen.beginPath();
  for (const { near, far, left, right, cornerRadius } of blocks) {
    pen.roundRect(near, left, far - near, right - left, cornerRadius);
  }
}

function clipToFloor(pen: Pen): void {
  pen.beginPath();
  pen.rect(0, 0, LENGTH, WIDTH);
  pen.clip();
}

/** A lit edge and a dark one, which make a flat shape stand up. */
export function bevel(pen: Pen, x: number, y: number, length: number, width: number): void {
  pen.fillStyle = 'rgb(255 240 210 / 0.55)';
  pen.fillRect(x, y, length, 0.16);
  pen.fillRect(x, y, 0.16, width);
  pen.fillStyle = 'rgb(70 32 6 / 0.55)';
  pen.fillRect(x, y + width - 0.2, length, 0.2);
  pen.fillRect(x + length - 0.2, y, 0.2, width);
}

/** A brass roundel. */
export function drawNumeral(pen: Pen, value: number, x: number, y: number, radius = 2.7): void {
  pen.save();
  standUpright(pen, x, y);
  pen.scale(radius / 2.7, radius / 2.7);
  const brass = pen.createLinearGradient(-2, -2.6, 2, 2.6);
  brass.addColorStop(0, '#fff0b8');
  brass.addColorStop(0.5, '#e3b84f');
  brass.addColorStop(1, '#b4842a');
  pen.beginPath();
  pen.arc(0, 0, 2.7, 0, 2 * Math.PI);
  pen.fillStyle = brass;
  withShadow(pen, 0.4, 0.2, 0.6, () => pen.fill());
  pen.strokeStyle = '#7c5715';
  pen.lineWidth = 0.14;
  pen.stroke();
  drawFigure(pen, value, { x: 0, y: 0 }, 2.9, '#3a2408');
  pen.restore();
}

function drawRails(pen: Pen, board: Board): void {
  const timber = timberOf(STEAMED_BEECH, board);
  const length = LENGTH + RAIL + END_RAIL;
  pen.save();
  pen.beginPath();
  outline(pen, board);
  pen.clip();
  // The end rails' grain runs across the board.
  pen.save();
  pen.transform(0, 1, 1, 0, 0, 0);
  drawPlank(pen, { x: 0, y: -RAIL, length: WIDTH, width: RAIL }, timber, 5);
  drawPlank(pen, { x: 0, y: LENGTH, length: WIDTH, width: END_RAIL }, timber, 6);
  pen.restore();
  bevel(pen, -RAIL, 0, RAIL, WIDTH);
  bevel(pen, LENGTH, 0, END_RAIL, WIDTH);
  for (const y of [-RAIL, WIDTH]) {
    drawPlank(pen, { x: -RAIL, y, length, width: RAIL }, timber, y);
    bevel(pen, -RAIL, y, length, RAIL);
  }
  pen.restore();
}

/** Where a push takes a gate's lane: an inlay as for a fingertip, and arrowheads that fade up the board. */
function drawDot(pen: Pen, y: number): void {
  pen.beginPath();
  pen.arc(START_X, y, 1.5, 0, 2 * Math.PI);
  pen.fillStyle = '#8a4f22';
  pen.fill();
  pen.strokeStyle = '#fff0c8';
  pen.lineWidth = 0.35;
  pen.stroke();
  pen.lineWidth = 0.5;
  for (const [step, strength] of [0.6, 0.4, 0.2].entries()) {
    const x = START_X + 4 + 2.4 * step;
    pen.beginPath();
    pen.moveTo(x - 1.2, y - 1.3);
    pen.lineTo(x, y);
    pen.lineTo(x - 1.2, y + 1.3);
    pen.strokeStyle = `rgb(110 58 18 / ${strength})`;
    pen.stroke();
  }
}

/** The playing surface with its markings and shadows, which the player's-eye view lays on its floor too. */
export function drawFloor(pen: Pen, { board, traces = [] }: Moment): void {
  const { gateCentres, barPieces, dividers, startBar, number } = board;
  drawPlank(
    pen,
    { x: 0, y: 0, length: LENGTH, width: WIDTH },
    timberOf(BEECH, board),
    number ?? 148,
  );
  pen.fillStyle = 'rgb(96 50 14 / 0.4)';
  if (!startBar) pen.fillRect(START_X - 0.1, 0, 0.2, WIDTH);
  for (const y of gateCentres) drawDot(pen, y);

  pen.save();
  clipToFloor(pen);
  const lamp = pen.createRadialGradient(115, 8, 10, 115, 8, 130);
  lamp.addColorStop(0, 'rgb(255 246 222 / 0.22)');
  lamp.addColorStop(1, 'rgb(140 76 22 / 0.18)');
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, LENGTH, WIDTH);
  pen.strokeStyle = 'rgb(110 60 20 / 0.3)';
  pen.lineWidth = 0.3;
  for (const trace of traces) {
    pen.beginPath();
    for (const { x, y } of trace) pen.lineTo(x, y);
    pen.stroke();
  }
  if (startBar) {
    const shade = pen.createLinearGradient(startBar.near, 0, startBar.far + 4, 0);
    for (const [at, dark] of [0, 0.3, 0].entries())
      shade.addColorStop(at / 2, `rgb(36 16 2 / ${dark})`);
    pen.fillStyle = shade;
    pen.fillRect(startBar.near, 0, startBar.far + 4 - startBar.near, WIDTH);
  }
  pen.fillStyle = `rgb(${timberOf(STEAMED_BEECH, board).base})`;
  withShadow(pen, 1.3, 0.8, 0.6, () => {
    pen.beginPath();
    pen.rect(-6, -6, LENGTH + 12, WIDTH + 12);
    const near = startBar ? -6 : 0;
    pen.rect(near, 0, LENGTH - near, WIDTH);
    pen.fill('evenodd');
  });
  withShadow(pen, 0.8, 0.55, 0.6, () => {
    traceBlocks(pen, [...dividers, ...barPieces]);
    pen.fill();
  });
  for (const { near, far, left, right } of dividers)
    bevel(pen, near, left, far - near, right - left);
  pen.restore();
}

/** All that lies below the discs. */
export function drawBoard(pen: Pen, moment: Moment): void {
  const { board } = moment;
  pen.beginPath();
  outline(pen, board);
  pen.fillStyle = `rgb(${STEAMED_BEECH.dark})`;
  withShadow(pen, 2.2, 1.1, 0.9, () => pen.fill());
  drawFloor(pen, moment);
  drawRails(pen, board);
}
