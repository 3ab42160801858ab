// The oak table and its blue runner, with the shadows of what stands there. `x` is ahead, `y` right.
import { seeded } from '../../../worker/random.ts';
import { LENGTH, WIDTH } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, type Timber } from '../../shell/ui/wood.ts';
import { RAIL } from '../top-down/woodwork.ts';
import { box, pool, SHADOW, SUNLIGHT, through } from './brush.ts';
import { CUP, PLATE, TABLE, VASE } from './floor-plan.ts';

const OAK: Timber = { base: '134 92 58', dark: '70 42 22', light: '176 132 88' };
/** cm from the middle. It reaches under the discs in the hand, whose honey shows well on blue. */
const RUNNER = 31.5;
const TABLE_LENGTH = TABLE.far - TABLE.near;

function drawRunner(pen: Pen): void {
  const random = seeded(4);
  box(pen, `rgb(${SHADOW} / 0.4)`, TABLE.near, -RUNNER - 0.2, TABLE_LENGTH, 2 * RUNNER + 0.6);
  box(pen, '#3e5c7c', TABLE.near, -RUNNER, TABLE_LENGTH, 2 * RUNNER);
  for (const side of [-1, 1]) {
    box(pen, '#b4bcbc', TABLE.near, side * (RUNNER - 1.2) - 0.25, TABLE_LENGTH, 0.5);
    box(pen, '#8498ac', TABLE.near, side * (RUNNER - 2.2) - 0.12, TABLE_LENGTH, 0.24);
  }
  const thread = (): string => `rgb(220 230 240 / ${0.09 * random()})`;
  for (let x = TABLE.near; x < TABLE.far; x += 0.5) box(pen, thread(), x, -RUNNER, 0.2, 2 * RUNNER);
  for (let y = -RUNNER; y < RUNNER; y += 0.5) box(pen, thread(), TABLE.near, y, TABLE_LENGTH, 0.2);
}

/** Layer on layer, each reaching further from the light. */
function drawBoardShadow(pen: Pen): void {
  const half = WIDTH / 2 + RAIL;
  pen.fillStyle = `rgb(${SHADOW} / 0.09)`;
  for (let spread = 0.25; spread < 3; spread += 0.25) {
    pen.beginPath();
    pen.roundRect(
      -1.6 * spread,
      -half - spread,
      LENGTH + RAIL + 2.6 * spread,
      2 * half + 3 * spread,
      spread,
    );
    pen.fill();
  }
}

export function drawTableTop(pen: Pen): void {
  const { near, far, width } = TABLE;
  pen.translate(-near, width / 2);
  // The runner hides the middle plank.
  for (const y of [-width / 2, RUNNER])
    drawPlank(pen, { x: near, y, length: TABLE_LENGTH, width: width / 2 - RUNNER }, OAK, y);
  drawRunner(pen);
  const daylight = through(
    pen.createLinearGradient(near, 0, far, 0),
    `rgb(${SHADOW} / 0.2)`,
    `rgb(${SUNLIGHT} / 0)`,
    `rgb(${SUNLIGHT} / 0.16)`,
  );
  box(pen, daylight, near, -width / 2, TABLE_LENGTH, width);
  drawBoardShadow(pen);
  pool(pen, SHADOW, 0.8, CUP.ahead - 1, CUP.right + 1, 9);
  pool(pen, SHADOW, 0.8, PLATE.ahead - 1, PLATE.right + 1, 11.5);
  pool(pen, SHADOW, 0.7, VASE.ahead - 2.5, VASE.right + 2, 10, 8);
  pen.strokeStyle = `rgb(${SUNLIGHT} / 0.35)`;
  pen.lineWidth = 1.4;
  pen.strokeRect(near, -width / 2, TABLE_LENGTH, width);
}
