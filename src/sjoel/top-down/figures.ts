// The figures that are painted on wood. As strokes, they need not wait for a typeface.
import type { Disc } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';

/** From 1, each ten high around the origin. */
const STROKES = [
  'M-1.8-3.2.4-5V5M-2 5h4.8',
  'M-2.8-2.4c0-3.4 5.6-3.4 5.6.1C2.8 0-2.8 2.4-2.8 5H3',
  'M-2.6-3.4C-1.4-5.8 2.6-5.4 2.6-2.6 2.6-1 1.2-.3-.4-.3 4-.3 3.8 5 0 5c-1.4 0-2.4-.6-2.9-1.6',
  'M1.6 5V-5l-4.9 7.2h6.9',
];

/** Takes the pen to a spot, with up being up on screen, whichever way the board is turned. */
export function standUpright(pen: Pen, x: number, y: number): void {
  const { a, b } = pen.getTransform();
  pen.translate(x, y);
  pen.rotate(-Math.atan2(b, a));
}

/** A figure from 1 to 4, `height` cm high. Its line's `weight` is in tenths of that. */
export function drawFigure(
  pen: Pen,
  value: number,
  at: Disc,
  height: number,
  paint: string,
  weight = 1.9,
): void {
  pen.save();
  standUpright(pen, at.x, at.y);
  pen.scale(height / 10, height / 10);
  pen.strokeStyle = paint;
  pen.lineWidth = weight;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(STROKES[value - 1]));
  pen.restore();
}
