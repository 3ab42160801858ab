import { RADIUS, START_X, type Board } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import type { Aim } from '../contract.ts';
import { guideLengths } from '../drawing/guide.ts';

const INK = '30 78 72';

/** The true direction as a dotted line, and the power as an arrow along it. */
export function drawGuide(pen: Pen, aim: Aim, board: Board): void {
  const { arrow, line } = guideLengths(aim, board);
  pen.save();
  pen.translate(START_X, aim.lane);
  pen.rotate(aim.angle);
  pen.beginPath();
  pen.moveTo(line, 0);
  pen.lineTo(Math.min(arrow + 0.6, line), 0);
  pen.setLineDash([1, 2]);
  pen.lineWidth = 0.32;
  pen.strokeStyle = `rgb(${INK} / 0.55)`;
  pen.stroke();
  const neck = Math.max(arrow - 2.6, RADIUS);
  pen.beginPath();
  pen.moveTo(RADIUS, -0.25);
  pen.lineTo(neck, -0.5);
  pen.lineTo(neck, -1.4);
  pen.lineTo(arrow, 0);
  pen.lineTo(neck, 1.4);
  pen.lineTo(neck, 0.5);
  pen.lineTo(RADIUS, 0.25);
  pen.fillStyle = `rgb(${INK} / 0.88)`;
  pen.fill();
  pen.restore();
}
