import { penOf, type Pen } from '../../shell/ui/canvas.ts';
import { drawCard, drawTable, fontOf, loadLetters, token } from '../../shell/ui/poster.ts';
import type { Publication } from '../results/publication.ts';
import { layOut, LEFT, RIGHT, RIM, STYLES, WIDTH } from './picture-layout.ts';
import type { Label } from './picture-layout.ts';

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
  pen.font = fontOf(STYLES[style]);
  pen.fillStyle = token(STYLES[style].colour);
  pen.fillText(text, x, y + STYLES[style].size / 3);
  if (mark === 'dropped') pen.fillRect(x, y, width, 3);
  pen.fillStyle = token('--beech-edge');
  if (mark === 'won') pen.fillRect(x, y + 21, width, 4);
}

export async function drawPicture(
  publication: Publication,
  canvas: HTMLCanvasElement,
): Promise<void> {
  await loadLetters(JSON.stringify(publication));
  const pen = penOf(canvas);
  const { height, card, rules, labels } = layOut(publication, (text, style) => {
    pen.font = fontOf(STYLES[style]);
    return pen.measureText(text).width;
  });
  Object.assign(canvas, { width: WIDTH, height });
  drawTable(pen);
  if (card.bottom > card.top) drawCard(pen, card, RIM);
  pen.fillStyle = token('--divider');
  for (const y of rules) pen.fillRect(LEFT, Math.round(y), RIGHT - LEFT, 2);
  for (const label of labels) drawLabel(pen, label);
}
