// The empty board: a beech frame, and 81 blocks on a dark bed.
import type { Side } from '../../worker/quoridor/types.ts';
import { addSurface, penOf, watchSize, type Pen } from '../shell/ui/canvas.ts';
import { BEECH, drawPlank, STEAMED_BEECH, WALNUT } from '../shell/ui/wood.ts';
import { centreOf, rankOf, SQUARE, SQUARES } from './geometry.ts';

function drawBlock(pen: Pen, square: string, seed: number, side: Side): void {
  const centre = centreOf(square, side);
  const [x, y] = [centre.x - SQUARE / 2, centre.y - SQUARE / 2];
  pen.fillStyle = 'rgb(110 66 30)';
  pen.fillRect(x, y + 0.55, SQUARE, SQUARE);
  drawPlank(pen, { x, y, length: SQUARE, width: SQUARE }, STEAMED_BEECH, seed);
  // Each goal row is stained like the pawn that makes for it.
  const stain = { 0: 'rgb(84 32 16 / 0.38)', 8: 'rgb(255 246 224 / 0.42)' }[rankOf(square)];
  pen.fillStyle = stain ?? `rgb(120 62 20 / ${((seed * 7) % 5) * 0.025})`;
  pen.fillRect(x, y, SQUARE, SQUARE);
  pen.fillStyle = 'rgb(255 236 200 / 0.45)';
  pen.fillRect(x, y, SQUARE, 0.22);
  pen.fillRect(x, y, 0.18, SQUARE);
  pen.fillStyle = 'rgb(60 28 6 / 0.3)';
  pen.fillRect(x + SQUARE - 0.2, y, 0.2, SQUARE);
}

function drawBoard(pen: Pen, side: Side): void {
  drawPlank(pen, { x: 0, y: 0, length: 100, width: 100 }, BEECH, 3);
  drawPlank(pen, { x: 4.6, y: 4.6, length: 90.8, width: 90.8 }, WALNUT, 5);
  pen.fillStyle = 'rgb(0 0 0 / 0.4)';
  pen.fillRect(4.6, 4.6, 90.8, 0.7);
  pen.fillStyle = 'rgb(110 66 30 / 0.55)';
  pen.fillRect(0, 99.4, 100, 0.6);
  SQUARES.forEach((square, index) => drawBlock(pen, square, index + 11, side));
  const lamp = pen.createRadialGradient(42, 32, 5, 50, 50, 80);
  lamp.addColorStop(0, 'rgb(255 226 170 / 0.12)');
  lamp.addColorStop(1, 'rgb(50 20 0 / 0.2)');
  pen.fillStyle = lamp;
  pen.fillRect(0, 0, 100, 100);
}

/** Gives the function that turns a player's side of the board to the bottom. */
export function layBoard(parent: HTMLElement, signal: AbortSignal): (side: Side) => void {
  const surface = addSurface(parent);
  let facing: Side = 0;
  const draw = (width: number, height: number): void => {
    surface.width = width;
    surface.height = height;
    const pen = penOf(surface);
    pen.scale(width / 100, height / 100);
    drawBoard(pen, facing);
  };
  watchSize(parent, draw, signal);
  return (side) => {
    if (side === facing) return;
    facing = side;
    draw(surface.width, surface.height);
  };
}
