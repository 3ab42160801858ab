// Woodwork that is painted once for each size.
import { addSurface, penOf, watchSize, type Pen } from './canvas.ts';

/**
 * Keeps a picture behind what `parent` holds. `draw` gets a blank canvas and its size in CSS px.
 * Gives the function that has it drawn again.
 */
export function paint(
  parent: HTMLElement,
  draw: (pen: Pen, width: number, height: number) => void,
  signal: AbortSignal,
): () => void {
  const surface = addSurface(parent);
  const redraw = (width = surface.width, height = surface.height): void => {
    const pen = penOf(Object.assign(surface, { width, height }));
    pen.scale(devicePixelRatio, devicePixelRatio);
    draw(pen, width / devicePixelRatio, height / devicePixelRatio);
  };
  watchSize(parent, redraw, signal);
  return redraw;
}

type Rectangle = [x: number, y: number, width: number, height: number];

export function tint(pen: Pen, style: string | CanvasGradient, ...areas: Rectangle[]): void {
  pen.fillStyle = style;
  for (const area of areas) pen.fillRect(...area);
}

/** From one colour to another, as a lamp's light fades. */
export function fading(gradient: CanvasGradient, from: string, to: string): CanvasGradient {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}
