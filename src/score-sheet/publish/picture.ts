import { penOf, type Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, WALNUT } from '../../shell/ui/wood.ts';
import type { Publication } from '../results/publication.ts';
import { layOut, LEFT, RIGHT, RIM, STYLES, WIDTH } from './picture-layout.ts';
import type { Label, Layout, Style } from './picture-layout.ts';

/** px in a cm of wood, and the width of a plank in cm. */
const [SCALE, PLANK] = [9, 34];

const fontOf = (style: Style): string =>
  `${STYLES[style].weight} ${STYLES[style].size}px Bitter, Georgia, serif`;
const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name);

function drawWood(pen: Pen, height: number): void {
  pen.save();
  pen.scale(SCALE, SCALE);
  for (let y = 0; y * SCALE < height; y += PLANK)
    drawPlank(pen, { x: 0, y, length: WIDTH / SCALE, width: PLANK }, WALNUT, y);
  pen.restore();
}

function drawCard(pen: Pen, { top, bottom }: Layout['card']): void {
  const outline = (inset: number): void => {
    const [width, height] = [WIDTH - 2 * (RIM + inset), bottom - top - 2 * inset];
    pen.beginPath();
    pen.roundRect(RIM + inset, top + inset, width, height, 32 - inset);
  };
  const cream = pen.createLinearGradient(0, top, WIDTH / 3, bottom);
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

function drawLabel(pen: Pen, { text, style, x, y, width, mark }: Label): void {
  if (mark === 'first') {
    const brass = pen.createLinearGradient(x, y - 25, x + width, y + 25);
    brass.addColorStop(0, token('--brass-light'));
    brass.addColorStop(1, token('--beech-dark'));
    pen.fillStyle = brass;
    pen.beginPath();
    pen.arc(x + width / 2, y - 1, 25, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.font = fontOf(style);
  pen.fillStyle = token(STYLES[style].colour);
  pen.fillText(text, x, y + STYLES[style].size / 3);
  if (mark === 'dropped') pen.fillRect(x, y, width, 3);
  pen.fillStyle = token('--beech-edge');
  if (mark === 'won') pen.fillRect(x, y + 21, width, 4);
}

export async function drawPicture(
  publication: Publication,
  canvas: HTMLCanvasElement,
): Promise<Blob | null> {
  // The letters say which parts of the typeface are needed. Without it, the system's serif will do.
  const letters = [...new Set(JSON.stringify(publication))].join('');
  await document.fonts.load(fontOf('plain'), letters).catch(() => {});
  const pen = penOf(canvas);
  const { height, card, rules, labels } = layOut(publication, (text, style) => {
    pen.font = fontOf(style);
    return pen.measureText(text).width;
  });
  Object.assign(canvas, { width: WIDTH, height });
  drawWood(pen, height);
  if (card.bottom > card.top) drawCard(pen, card);
  pen.fillStyle = token('--divider');
  for (const y of rules) pen.fillRect(LEFT, Math.round(y), RIGHT - LEFT, 2);
  for (const label of labels) drawLabel(pen, label);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
