// The gate bar and the start bar, which the discs pass under.
import { VALUES, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { drawPlank } from '../../shell/ui/wood.ts';
import { drawFigure } from './figures.ts';
import { BAR_TIMBER, bevel, RAIL, withShadow } from './woodwork.ts';

// From straight above the bar would be a line, so it shows the face that the player sees, leaning away.
/** cm from its foot. */
const FACE = { arch: 2.5, figure: 4.25, top: 6.2, back: 7 };
const BREADTH = WIDTH + 2 * RAIL;

/** The stretches of the board's length that a bar lies over. */
export const underBars = ({ barFront, startBar }: Board): [number, number][] => [
  [barFront, barFront + FACE.back],
  ...(startBar ? [[startBar.near, startBar.far] as [number, number]] : []),
];

/** Its grain runs across the board. */
function drawCrossPlank(pen: Pen, near: number, depth: number, seed: number): void {
  pen.save();
  pen.transform(0, 1, 1, 0, 0, 0);
  drawPlank(pen, { x: -RAIL, y: near, length: BREADTH, width: depth }, BAR_TIMBER, seed);
  pen.restore();
}

/** Its foot has the corners that the physics has. */
function traceFace(pen: Pen, { barFront, gateCentres, gateWidth, gateCorner }: Board): void {
  const crown = barFront + FACE.arch;
  pen.beginPath();
  pen.moveTo(barFront, -RAIL);
  for (const centre of gateCentres) {
    const [left, right] = [centre - gateWidth / 2, centre + gateWidth / 2];
    pen.arcTo(barFront, left, crown, left, gateCorner);
    pen.arcTo(crown, left, crown, right, 1.5);
    pen.arcTo(crown, right, barFront, right, 1.5);
    pen.arcTo(barFront, right, barFront, WIDTH + RAIL, gateCorner);
  }
  pen.lineTo(barFront, WIDTH + RAIL);
  pen.lineTo(barFront + FACE.back, WIDTH + RAIL);
  pen.lineTo(barFront + FACE.back, -RAIL);
  pen.closePath();
}

/** What the bars do to the floor: their shade, and the line that a disc must pass. */
export function drawUnderBars(pen: Pen, board: Board): void {
  const { barFront, barBack, startBar } = board;
  const shade = pen.createLinearGradient(barFront, 0, barFront + FACE.arch, 0);
  shade.addColorStop(0, 'rgb(50 22 4 / 0)');
  shade.addColorStop(1, 'rgb(50 22 4 / 0.3)');
  pen.fillStyle = shade;
  pen.fillRect(barFront, 0, FACE.arch, WIDTH);
  pen.fillStyle = 'rgb(58 26 4 / 0.6)';
  pen.fillRect(startBar ? barFront : barBack - 0.1, 0, 0.1, WIDTH);
  traceFace(pen, board);
  withShadow(pen, 0.9, 0.6, 0.55, () => pen.fill());
}

export function drawBars(pen: Pen, board: Board): void {
  const { barFront, startBar } = board;
  if (startBar) {
    const { near, far } = startBar;
    drawCrossPlank(pen, near, far - near, 9);
    bevel(pen, near, -RAIL, far - near, BREADTH);
  }
  pen.save();
  traceFace(pen, board);
  pen.clip();
  drawCrossPlank(pen, barFront, FACE.back, 4);
  const light = pen.createLinearGradient(barFront, 0, barFront + FACE.top, 0);
  light.addColorStop(0, 'rgb(30 10 0 / 0.38)');
  light.addColorStop(1, 'rgb(30 10 0 / 0.04)');
  pen.fillStyle = light;
  pen.fillRect(barFront, -RAIL, FACE.top, BREADTH);
  pen.fillStyle = 'rgb(255 214 160 / 0.4)';
  pen.fillRect(barFront + FACE.top, -RAIL, FACE.back - FACE.top, BREADTH);
  traceFace(pen, board);
  pen.strokeStyle = 'rgb(44 18 2 / 0.8)';
  pen.lineWidth = 0.24;
  pen.stroke();
  pen.restore();
}

/** They are drawn over any disc, so each has a dark edge to be read against. */
export function drawBarNumbers(pen: Pen, { barFront, gateCentres }: Board): void {
  for (const [gate, value] of VALUES.entries()) {
    const at = { x: barFront + FACE.figure, y: gateCentres[gate] };
    drawFigure(pen, value, at, 2.5, '#4a240c', 5);
    drawFigure(pen, value, at, 2.5, '#ffe6a0');
  }
}
