// What lies outside the window: bulb fields, a ditch and a mill, in a late afternoon haze.
import { seeded } from '../../../worker/random.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { box, oval, polygon, pool, through } from './brush.ts';

const HORIZON = 19;
const FIELDS = ['#c9705c', '#86a060', '#dcbc5c', '#7c9a5c', '#cf8f98', '#8aa466'];

function drawMill(pen: Pen, x: number): void {
  pen.save();
  pen.translate(x, HORIZON - 2);
  polygon(pen, '#5c5a56', [-4.6, 0], [4.6, 0], [2.2, 13], [-2.2, 13]);
  oval(pen, '#4c4a48', 0, 13, 2.7, 2.4);
  pen.translate(0, 13);
  pen.rotate(0.6);
  for (let sail = 0; sail < 4; sail++) {
    pen.rotate(Math.PI / 2);
    box(pen, '#f2e8d4', 2.5, 0, 9, 2.2);
    box(pen, '#4c4440', 0, -0.3, 11.5, 0.6);
  }
  pen.restore();
}

/** From the middle of the sill, with `y` up. */
export function drawPolder(pen: Pen, width: number, height: number): void {
  const random = seeded(11);
  const sky = pen.createLinearGradient(0, HORIZON, 0, HORIZON + 40);
  box(pen, through(sky, '#ecdcb4', '#b4c8c8', '#88aac0'), -width / 2, 0, width, height);
  for (let cloud = 0; cloud < 12; cloud++) {
    const [x, y] = [(random() - 0.5) * width, HORIZON + 14 + 8 * cloud];
    pool(pen, '250 242 226', 0.6, x, y, 16 + 16 * random(), 3 + cloud / 3);
  }
  for (let tree = 0; tree < 46; tree++) {
    oval(pen, '#8ea488', (random() - 0.5) * width, HORIZON, 2 + 3 * random(), 1 + 2.6 * random());
  }
  box(pen, '#93aa6c', -width / 2, 0, width, HORIZON);
  for (let row = -20; row < 20; row++) {
    const [near, far] = [row * 17, row * 6];
    polygon(
      pen,
      FIELDS[(row + 24) % FIELDS.length],
      [near, 0],
      [near + 17, 0],
      [far + 6, HORIZON - 4],
      [far, HORIZON - 4],
    );
  }
  box(pen, '#c4d4d0', -width / 2, HORIZON - 4.6, width, 1);
  drawMill(pen, 48);
  box(pen, 'rgb(240 226 196 / 0.16)', -width / 2, 0, width, height);
}
