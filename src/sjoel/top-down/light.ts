// The light that falls out of the gate that would complete a set.
import type { Board } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';

/** cm: how far it falls before the bar, half of its greatest breadth, and how far it rises on the bar. */
export const LIGHT = { length: 26, half: 5.2, rise: 3.4 };

/** On the floor. The gate's middle is at the origin, and the player towards negative `x`. */
export function drawBeam(pen: Pen, { gateWidth }: Board): void {
  const { length, half } = LIGHT;
  const beam = pen.createLinearGradient(0, 0, -length, 0);
  beam.addColorStop(0, '#fffef0');
  beam.addColorStop(0.35, '#fff27ac0');
  beam.addColorStop(1, '#ffd84000');
  pen.beginPath();
  pen.moveTo(0, -gateWidth / 2);
  pen.lineTo(-length, -half + 0.6);
  pen.lineTo(-length, half - 0.6);
  pen.lineTo(0, gateWidth / 2);
  pen.fillStyle = beam;
  pen.fill();
}

/** With a glowing edge round the opening in the bar. */
export function drawLight(pen: Pen, board: Board, gate: number): void {
  const half = board.gateWidth / 2;
  pen.translate(board.barFront, board.gateCentres[gate]);
  drawBeam(pen, board);
  pen.beginPath();
  pen.roundRect(0, -half, 2.5, 2 * half, [0, 1.5, 1.5, 0]);
  pen.fillStyle = '#fffef0';
  pen.fill();
  pen.beginPath();
  pen.moveTo(0, -half);
  pen.arcTo(2.5, -half, 2.5, half, 1.5);
  pen.arcTo(2.5, half, 0, half, 1.5);
  pen.lineTo(0, half);
  pen.strokeStyle = '#ffb01f';
  pen.lineWidth = 0.9;
  pen.stroke();
}
