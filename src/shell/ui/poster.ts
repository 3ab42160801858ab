// What the pictures that are sent to others have in common: a cream card on the table. In px.
import type { Pen } from './canvas.ts';
import { drawPlank, WALNUT } from './wood.ts';

/** px in a cm of wood, and the width of a plank in cm. */
const [SCALE, PLANK] = [9, 34];

export interface Lettering {
  size: number;
  weight: number;
  /** A token's name. */
  colour: string;
}

export const fontOf = ({ weight, size }: Lettering): string =>
  `${weight} ${size}px Bitter, Georgia, serif`;

export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

/** The letters say which parts of the typeface are needed. Without it, the system's serif will do. */
export async function loadLetters(text: string): Promise<void> {
  await document.fonts.load('1em Bitter', [...new Set(text)].join('')).catch(() => {});
}

/** Fills the whole picture. */
export function drawTable(pen: Pen): void {
  const { width, height } = pen.canvas;
  pen.save();
  pen.scale(SCALE, SCALE);
  for (let y = 0; y * SCALE < height; y += PLANK)
    drawPlank(pen, { x: 0, y, length: width / SCALE, width: PLANK }, WALNUT, y);
  pen.restore();
}

/** `rim` is the wood that is left beside it. */
export function drawCard(
  pen: Pen,
  { top, bottom }: { top: number; bottom: number },
  rim: number,
): void {
  const across = pen.canvas.width;
  const outline = (inset: number): void => {
    const [width, height] = [across - 2 * (rim + inset), bottom - top - 2 * inset];
    pen.beginPath();
    pen.roundRect(rim + inset, top + inset, width, height, 32 - inset);
  };
  const cream = pen.createLinearGradient(0, top, across / 3, bottom);
  cream.addColorStop(0, token('--cream'));
  cream.addColorStop(1, token('--cream-deep'));
  pen.save();
  Object.assign(pen, { fillStyle: cream, shadowColor: token('--shadow'), shadowBlur: 24 });
  outline(0);
  pen.fill();
  pen.restore();
  Object.assign(pen, { strokeStyle: token('--divider'), lineWidth: 2 });
  outline(11);
  pen.stroke();
}
