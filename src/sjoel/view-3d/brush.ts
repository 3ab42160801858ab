// Strokes that the room's paintings share.
import type { Pen } from '../../shell/ui/canvas.ts';

type Ink = string | CanvasGradient;

export function box(pen: Pen, ink: Ink, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = ink;
  pen.fillRect(x, y, width, height);
}

export function oval(pen: Pen, ink: Ink, x: number, y: number, rx: number, ry = rx): void {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fillStyle = ink;
  pen.fill();
}

export function polygon(pen: Pen, ink: Ink, ...corners: [number, number][]): void {
  pen.beginPath();
  for (const corner of corners) pen.lineTo(...corner);
  pen.fillStyle = ink;
  pen.fill();
}

/** Spreads the colours evenly over a gradient. */
export function through(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

/** A soft pool of light or shade, far cheaper than a blur. `colour` is `r g b`. */
export function pool(
  pen: Pen,
  colour: string,
  alpha: number,
  x: number,
  y: number,
  rx: number,
  ry = rx,
): void {
  pen.save();
  pen.transform(rx, 0, 0, ry, x, y);
  const stops = [1, 0.85, 0.5, 0.15, 0].map((share) => `rgb(${colour} / ${alpha * share})`);
  box(pen, through(pen.createRadialGradient(0, 0, 0, 0, 0, 1), ...stops), -1, -1, 2, 2);
  pen.restore();
}

export const SHADOW = '30 20 14';
export const SUNLIGHT = '255 232 180';
