// The parts of the board that never move. All measures are cm; the lamp is up and to the left.
import {
  BAR_BACK,
  BAR_FRONT,
  BAR_PIECES,
  DIVIDERS,
  GATE_CENTRES,
  LENGTH,
  START_X,
  VALUES,
  WIDTH,
  type Block,
} from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { BEECH, drawPlank, STEAMED_BEECH } from '../../shell/ui/wood.ts';

export const RAIL = 1.8;
/** The far end is wide enough to carry the numerals. */
export const END_RAIL = 7;

const BAR_COLOUR = '#8b5226';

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

const outline = (pen: Pen): void =>
  pen.roundRect(-RAIL, -RAIL, LENGTH + RAIL + END_RAIL, WIDTH + 2 * RAIL, 0.9);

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
function bevel(pen: Pen, x: number, y: number, length: number, width: number): void {
  pen.fillStyle = 'rgb(255 240 210 / 0.55)';
  pen.fillRect(x, y, length, 0.16);
  pen.fillRect(x, y, 0.16, width);
  pen.fillStyle = 'rgb(70 32 6 / 0.55)';
  pen.fillRect(x, y + width - 0.2, length, 0.2);
  pen.fillRect(x + length - 0.2, y, 0.2, width);
}

/** A brass roundel. The numeral stands upright on screen, whichever way the board is turned. */
export function drawNumeral(pen: Pen, value: number, x: number, y: number, radius = 2.7): void {
  const { a, b } = pen.getTransform();
  pen.save();
  pen.translate(x, y);
  pen.rotate(-Math.atan2(b, a));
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
  // Browsers hold fonts to a least size, so the numeral is set large and scaled down.
  pen.scale(0.1, 0.1);
  pen.font = 'bold 44px "Times New Roman", Times, serif';
  pen.textAlign = 'center';
  pen.fillStyle = '#3a2408';
  pen.fillText(String(value), 0, 15);
  pen.restore();
}

function drawRails(pen: Pen): void {
  const length = LENGTH + RAIL + END_RAIL;
  pen.save();
  pen.beginPath();
  outline(pen);
  pen.clip();
  // The end rails' grain runs across the board.
  pen.save();
  pen.transform(0, 1, 1, 0, 0, 0);
  drawPlank(pen, { x: 0, y: -RAIL, length: WIDTH, width: RAIL }, STEAMED_BEECH, 5);
  drawPlank(pen, { x: 0, y: LENGTH, length: WIDTH, width: END_RAIL }, STEAMED_BEECH, 6);
  pen.restore();
  bevel(pen, -RAIL, 0, RAIL, WIDTH);
  bevel(pen, LENGTH, 0, END_RAIL, WIDTH);
  for (const y of [-RAIL, WIDTH]) {
    drawPlank(pen, { x: -RAIL, y, length, width: RAIL }, STEAMED_BEECH, y);
    bevel(pen, -RAIL, y, length, RAIL);
  }
  pen.restore();
  VALUES.forEach((value, gate) =>
    drawNumeral(pen, value, LENGTH + END_RAIL / 2, GATE_CENTRES[gate]),
  );
}

/** The playing surface with its markings and shadows, which the player's-eye view lays on its floor too. */
export function drawFloor(pen: Pen): void {
  drawPlank(pen, { x: 0, y: 0, length: LENGTH, width: WIDTH }, BEECH, 148);
  pen.fillStyle = 'rgb(96 50 14 / 0.4)';
  pen.fillRect(START_X - 0.1, 0, 0.2, WIDTH);
  for (const y of GATE_CENTRES) {
    pen.beginPath();
    pen.arc(START_X, y, 0.45, 0, 2 * Math.PI);
    pen.fill();
  }

  pen.save();
  clipToFloor(pen);
  const lamp = pen.createRadialGradient(115, 8, 10, 115, 8, 130);
  lamp.addColorStop(0, 'rgb(255 246 222 / 0.22)');
  lamp.addColorStop(1, 'rgb(140 76 22 / 0.18)');
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, LENGTH, WIDTH);
  pen.fillStyle = `rgb(${STEAMED_BEECH.base})`;
  withShadow(pen, 1.3, 0.8, 0.6, () => {
    pen.beginPath();
    pen.rect(-6, -6, LENGTH + 12, WIDTH + 12);
    pen.rect(0, 0, LENGTH, WIDTH);
    pen.fill('evenodd');
  });
  withShadow(pen, 0.8, 0.55, 0.6, () => {
    traceBlocks(pen, [...DIVIDERS, ...BAR_PIECES]);
    pen.fill();
  });
  for (const { near, far, left, right } of DIVIDERS)
    bevel(pen, near, left, far - near, right - left);
  pen.restore();
}

/** All that lies below the discs. */
export function drawBoard(pen: Pen): void {
  pen.beginPath();
  outline(pen);
  pen.fillStyle = `rgb(${STEAMED_BEECH.dark})`;
  withShadow(pen, 2.2, 1.1, 0.9, () => pen.fill());
  drawFloor(pen);
  drawRails(pen);
}

/** The bar lies over the discs. Above each gate it is see-through, to show what lies under it. */
export function drawBar(pen: Pen): void {
  pen.save();
  clipToFloor(pen);
  pen.fillStyle = 'rgb(92 46 12 / 0.26)';
  pen.fillRect(BAR_FRONT, 0, BAR_BACK - BAR_FRONT, WIDTH);
  // The line itself.
  pen.fillStyle = 'rgb(58 26 4 / 0.8)';
  pen.fillRect(BAR_BACK - 0.14, 0, 0.14, WIDTH);
  const face = pen.createLinearGradient(BAR_FRONT, 0, BAR_BACK, 0);
  face.addColorStop(0, '#c58a50');
  face.addColorStop(0.3, BAR_COLOUR);
  face.addColorStop(1, '#5d3212');
  pen.fillStyle = face;
  traceBlocks(pen, BAR_PIECES);
  pen.fill();
  pen.restore();
}
