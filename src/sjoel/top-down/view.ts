// The discs' layer is drawn in device pixels, because setting a transform is a dear part of a frame.
import type { Pen } from '../../shell/ui/canvas.ts';

/** From cm on the board to device pixels, as `setTransform` takes it. */
export type View = [a: number, b: number, c: number, d: number, e: number, f: number];

export const pixelAt = (view: View, x: number, y: number): [x: number, y: number] => [
  view[0] * x + view[2] * y + view[4],
  view[1] * x + view[3] * y + view[5],
];

export function inCentimetres(pen: Pen, view: View, draw: () => void): void {
  pen.setTransform(...view);
  draw();
  pen.resetTransform();
}
