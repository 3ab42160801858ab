// The empty board: a beech frame, and 81 blocks on a dark bed.
import type { Side } from '../../worker/quoridor/types.ts';
import type { Pen } from '../shell/ui/canvas.ts';
import { fading, tint } from '../shell/ui/painting.ts';
import { BEECH, drawPlank, STEAMED_BEECH, WALNUT } from '../shell/ui/wood.ts';
import { centreOf, rankOf, SQUARE, SQUARES } from './geometry.ts';

function drawBlock(pen: Pen, square: string, seed: number, side: Side): void {
  const centre = centreOf(square, side);
  const [x, y] = [centre.x - SQUARE / 2, centre.y - SQUARE / 2];
  tint(pen, 'rgb(110 66 30)', [x, y + 0.55, SQUARE, SQUARE]);
  drawPlank(pen, { x, y, length: SQUARE, width: SQUARE }, STEAMED_BEECH, seed);
  // Each goal row is stained like the pawn that makes for it.
  const stain = { 0: 'rgb(84 32 16 / 0.38)', 8: 'rgb(255 246 224 / 0.42)' }[rankOf(square)];
  tint(pen, stain ?? `rgb(120 62 20 / ${((seed * 7) % 5) * 0.025})`, [x, y, SQUARE, SQUARE]);
  tint(pen, 'rgb(255 236 200 / 0.45)', [x, y, SQUARE, 0.22], [x, y, 0.18, SQUARE]);
  tint(pen, 'rgb(60 28 6 / 0.3)', [x + SQUARE - 0.2, y, 0.2, SQUARE]);
}

export function drawBoard(pen: Pen, size: number, side: Side): void {
  pen.scale(size / 100, size / 100);
  drawPlank(pen, { x: 0, y: 0, length: 100, width: 100 }, BEECH, 3);
  drawPlank(pen, { x: 4.6, y: 4.6, length: 90.8, width: 90.8 }, WALNUT, 5);
  tint(pen, 'rgb(0 0 0 / 0.4)', [4.6, 4.6, 90.8, 0.7]);
  tint(pen, 'rgb(110 66 30 / 0.55)', [0, 99.4, 100, 0.6]);
  SQUARES.forEach((square, index) => drawBlock(pen, square, index + 11, side));
  const lamp = pen.createRadialGradient(42, 32, 5, 50, 50, 80);
  tint(pen, fading(lamp, 'rgb(255 226 170 / 0.12)', 'rgb(50 20 0 / 0.2)'), [0, 0, 100, 100]);
}
