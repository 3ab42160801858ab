// One disc: its shape off the lathe, and the three faces that it can have.
import { LatheGeometry, Vector2, type BufferGeometry, type Texture } from 'three';
import { seeded } from '../../../worker/random.ts';
import { RADIUS } from '../../../worker/sjoel/board.ts';
import type { Verdict } from '../../../worker/sjoel/types.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, type Timber } from '../../shell/ui/wood.ts';
import { DISC_HEIGHT, type Finish } from '../contract.ts';
import { paint } from './space.ts';

const HONEY: Timber = { base: '224 175 114', dark: '160 104 50', light: '246 212 160' };
const GREEN = '#3f8f6b';
const CHALK = '200 36 30';

/**
 * From the underside, around the rim, and down into the dish: how far out, how far up, and the cm
 * from the middle of the face at which that point is painted. The rim is unrolled, to keep its grain.
 */
const PROFILE = [
  [0, -1, 4],
  [0.84, -1, 3.9],
  [0.94, -0.75, 3.6],
  [0.99, -0.35, 3.3],
  [1, 0.05, 3.05],
  [0.98, 0.48, 2.75],
  [0.93, 0.82, 2.5],
  [0.85, 0.98, 2.25],
  [0.75, 1, 1.98],
  [0.68, 0.92, 1.78],
  [0.58, 0.66, 1.5],
  [0.42, 0.42, 1.1],
  [0.22, 0.28, 0.57],
  [0, 0.24, 0],
];
/** cm on the face. */
const [DISH, REACH] = [1.75, 4];
const SEGMENTS = 36;

/** The light that a disc keeps from itself, by cm on the face. It sets it off from the pale floor. */
const SHADING = [
  [0, 0.04],
  [1.2, 0.1],
  [1.68, 0.22],
  [1.9, 0],
  [2.5, 0],
  [3.1, 0.1],
  [3.55, 0.36],
  [REACH, 0.75],
];

export function discShape(): BufferGeometry {
  const points = PROFILE.map(([out, up]) => new Vector2(out * RADIUS, (up * DISC_HEIGHT) / 2));
  const geometry = new LatheGeometry(points, SEGMENTS);
  const { uv } = geometry.attributes;
  for (let point = 0; point < uv.count; point++) {
    const turn = 2 * Math.PI * uv.getX(point);
    const out = PROFILE[point % PROFILE.length][2] / (2 * REACH);
    uv.setXY(point, 0.5 + out * Math.sin(turn), 0.5 + out * Math.cos(turn));
  }
  return geometry;
}

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

const beech: Finish = (pen) => {
  drawPlank(pen, { x: -REACH, y: -REACH, length: 2 * REACH, width: 2 * REACH }, HONEY, 30);
  const random = seeded(3);
  for (let ring = 0, radius = 0.15; radius < REACH; ring++, radius += 0.08 + 0.1 * random()) {
    circle(pen, radius);
    pen.strokeStyle = `rgb(${ring % 2 ? HONEY.light : HONEY.dark} / ${0.14 + 0.2 * random()})`;
    pen.lineWidth = 0.03 + 0.03 * random();
    pen.stroke();
  }
};

/** Many thin strokes, which leave the edges dusty. */
function drawCross(pen: Pen): void {
  const random = seeded(5);
  const stray = (): number => (random() - 0.5) * 0.42;
  pen.strokeStyle = `rgb(${CHALK} / 0.62)`;
  pen.lineWidth = 0.17;
  for (let stroke = 0; stroke < 24; stroke++) {
    const turn = stroke % 2 ? 1.25 : -1.25;
    pen.beginPath();
    pen.moveTo(-1.25 + stray(), -turn + stray());
    pen.lineTo(1.25 + stray(), turn + stray());
    pen.stroke();
  }
}

export const discFace = (verdict: Verdict, finish = beech): Texture =>
  paint(2 * REACH, 2 * REACH, 32, (pen) => {
    pen.translate(REACH, REACH);
    finish(pen);
    if (verdict === 'in') {
      circle(pen, DISH);
      pen.fillStyle = GREEN;
      pen.fill();
    }
    const shading = pen.createRadialGradient(0, 0, 0, 0, 0, REACH);
    for (const [at, dark] of SHADING) shading.addColorStop(at / REACH, `rgb(96 52 14 / ${dark})`);
    pen.fillStyle = shading;
    pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
    if (verdict === 'under-bar') drawCross(pen);
  });
