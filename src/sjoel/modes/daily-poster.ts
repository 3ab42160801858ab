// A day's result as a picture to pass on: the board as its page shows it, and the medal. In px.
import type { Problem } from '../../../worker/sjoel/computer/day.ts';
import { starsOf, type Medal } from '../../results/medal.tsx';
import { penOf, type Pen } from '../../shell/ui/canvas.ts';
import { fading } from '../../shell/ui/painting.ts';
import { drawCard, drawTable, fontOf, loadLetters, token } from '../../shell/ui/poster.ts';
import type { Lettering } from '../../shell/ui/poster.ts';
import { drawDayBoard } from './daily-board.ts';

const [WIDTH, HEIGHT, RIM] = [1080, 900, 36];
const BOARD_TOP = 180;
const CARD = { top: 566, bottom: HEIGHT - RIM };
const COIN = { x: 196, y: (CARD.top + CARD.bottom) / 2, radius: 108 };

const STYLES = {
  title: { size: 68, weight: 700, colour: '--brass' },
  onWood: { size: 38, weight: 500, colour: '--faint-light' },
  score: { size: 72, weight: 700, colour: '--ink' },
  name: { size: 46, weight: 700, colour: '--green' },
  small: { size: 32, weight: 400, colour: '--faint-ink' },
} satisfies Record<string, Lettering>;

export interface Poster {
  problem: Problem;
  medal: Medal | null;
  texts: Record<keyof typeof STYLES, string>;
}

function drawCoin(pen: Pen, medal: Medal): void {
  const { x, y, radius } = COIN;
  const circle = (size: number): void => {
    pen.beginPath();
    pen.arc(0, 0, size, 0, 2 * Math.PI);
  };
  pen.save();
  pen.translate(x, y);
  const sheen = pen.createLinearGradient(-radius / 2, -radius, radius / 2, radius);
  pen.fillStyle = fading(sheen, token(`--${medal}-light`), token(`--${medal}`));
  Object.assign(pen, { shadowColor: token('--soft-shadow'), shadowBlur: 14, shadowOffsetY: 6 });
  circle(radius);
  pen.fill();
  Object.assign(pen, { shadowColor: 'transparent', lineWidth: 3 });
  pen.fillStyle = pen.strokeStyle = token(`--${medal}-edge`);
  pen.stroke();
  circle(radius - 14);
  pen.stroke();
  pen.scale(5.4, 5.4);
  pen.clip(new Path2D(starsOf(medal)));
  pen.fill();
  pen.restore();
}

export async function drawPoster(
  { problem, medal, texts }: Poster,
  canvas: HTMLCanvasElement,
): Promise<void> {
  await loadLetters(Object.values(texts).join(''));
  const pen = penOf(Object.assign(canvas, { width: WIDTH, height: HEIGHT }));
  function write(style: keyof typeof STYLES, x: number, y: number): void {
    Object.assign(pen, { font: fontOf(STYLES[style]), fillStyle: token(STYLES[style].colour) });
    pen.fillText(texts[style], x, y, WIDTH - 2 * RIM - x);
  }
  drawTable(pen);
  write('title', 2 * RIM, 96);
  write('onWood', 2 * RIM, 152);
  drawDayBoard(pen, problem, BOARD_TOP);
  drawCard(pen, CARD, RIM);
  if (medal) drawCoin(pen, medal);
  const left = medal ? COIN.x + COIN.radius + 44 : 2.5 * RIM;
  const middle = COIN.y - (texts.name ? 0 : 30);
  write('name', left, middle - 50);
  write('score', left, middle + 30);
  write('small', left, middle + 88);
}
