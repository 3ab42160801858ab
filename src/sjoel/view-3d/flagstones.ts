// The room's floor, with the sun on it and the shadows of what stands there. `x` is ahead, `y` right.
import { seeded } from '../../../worker/random.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { box, polygon, pool, SHADOW, SUNLIGHT, through } from './brush.ts';
import { CHAIRS, CLOGS, ROOM, TABLE, WINDOW } from './floor-plan.ts';

/** cm from a tile's middle to its corners. They lie on the diagonal, as in Vermeer's rooms. */
const TILE = 19;
/** cm to the right that the sun moves, for each cm into the room. */
const SUN_SLANT = 0.36;

function drawTiles(pen: Pen): void {
  const random = seeded(8);
  const reach = TILE - 0.5;
  box(pen, '#5c5044', ROOM.near, -ROOM.width / 2, ROOM.far - ROOM.near, ROOM.width);
  for (let row = 0, x = ROOM.far; x > ROOM.near - TILE; row++, x -= TILE) {
    for (let y = -ROOM.width / 2 + (row % 2) * TILE; y < ROOM.width / 2 + TILE; y += 2 * TILE) {
      const ink =
        row % 2 ? `hsl(34 20% ${47 + 4 * random()}%)` : `hsl(30 9% ${36 + 4 * random()}%)`;
      polygon(pen, ink, [x - reach, y], [x, y - reach], [x + reach, y], [x, y + reach]);
    }
  }
}

function drawSun(pen: Pen): void {
  const pane = WINDOW.width / WINDOW.panes;
  const stops = [0.13, 0.11, 0].map((alpha) => `rgb(${SUNLIGHT} / ${alpha})`);
  pen.save();
  pen.transform(-1, SUN_SLANT, 0, 1, ROOM.far, -WINDOW.width / 2);
  const sun = through(pen.createLinearGradient(30, 0, 210, 0), ...stops);
  // Each pane is laid three times, a little smaller, which softens its edge.
  for (const inset of [1, 2.2, 3.4])
    for (let index = 0; index < WINDOW.panes; index++)
      box(pen, sun, 30 + inset, index * pane + inset, 180, pane - 2 * inset);
  pen.restore();
}

export function drawFlagstones(pen: Pen): void {
  const { near, far, width } = ROOM;
  pen.translate(-near, width / 2);
  drawTiles(pen);
  drawSun(pen);
  pool(pen, SHADOW, 0.8, (TABLE.near + TABLE.far) / 2 - 10, 14, 190, 135);
  for (const { ahead, right } of CHAIRS) pool(pen, SHADOW, 0.5, ahead - 6, right + 4, 40);
  pool(pen, SHADOW, 0.7, CLOGS.ahead - 2, CLOGS.right + 1, 21);
  const foot = through(
    pen.createLinearGradient(far - 30, 0, far, 0),
    `rgb(${SHADOW} / 0)`,
    `rgb(${SHADOW} / 0.45)`,
  );
  box(pen, foot, far - 30, -width / 2, 30, width);
  const corners = [0.45, 0.2, 0, 0, 0, 0.2, 0.45].map((dark) => `rgb(${SHADOW} / ${dark})`);
  box(
    pen,
    through(pen.createLinearGradient(0, -width / 2, 0, width / 2), ...corners),
    near,
    -width / 2,
    far - near,
    width,
  );
}
