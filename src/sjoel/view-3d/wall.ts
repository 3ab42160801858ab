// The far wall, painted flat: no camera comes near enough to tell. `y` is up from the floor.
import { seeded } from '../../../worker/random.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { box, oval, polygon, pool, SHADOW, SUNLIGHT, through } from './brush.ts';
import { ROOM, WINDOW } from './floor-plan.ts';
import { drawPolder } from './polder.ts';

const PLASTER = '#a08c70';
const PAINTWORK = '#ddd0b4';
const DELFT = '#4a6a9c';
const TILE = 13;
const SKIRTING = 6;
const CURTAIN = 34;

/** A blue flower, or a boat, between four corner leaves. */
function drawTile(pen: Pen, x: number, y: number, random: () => number): void {
  box(pen, `hsl(42 22% ${70 + 6 * random()}%)`, x - 6.3, y - 6.3, 12.6, 12.6);
  for (const across of [-5.1, 5.1])
    for (const up of [-5.1, 5.1]) oval(pen, DELFT, x + across, y + up, 0.9);
  if (random() < 0.5) {
    polygon(pen, DELFT, [x - 3.4, y - 1.4], [x + 3.4, y - 1.4], [x + 2, y - 3], [x - 2, y - 3]);
    polygon(pen, DELFT, [x - 1.4, y - 0.8], [x + 2.4, y - 0.8], [x - 1, y + 4]);
  } else {
    oval(pen, DELFT, x, y, 0.9, 3.2);
    oval(pen, DELFT, x, y, 3.2, 0.9);
  }
}

function drawWainscot(pen: Pen): void {
  const random = seeded(2);
  const [left, top] = [-ROOM.width / 2, SKIRTING + 3 * TILE];
  box(pen, '#5e7264', left, 0, ROOM.width, top);
  for (let x = left; x < -left; x += 10) box(pen, '#4e6054', x, 0, 0.7, top);
  box(pen, '#74887a', left, top - 2, ROOM.width, 3);
  box(pen, '#968c7a', -9 * TILE, 0, 18 * TILE, top);
  for (let column = -8.5; column < 9; column++)
    for (const row of [0.5, 1.5, 2.5]) drawTile(pen, column * TILE, SKIRTING + row * TILE, random);
  box(pen, '#44503f', left, 0, ROOM.width, SKIRTING);
}

function drawGeranium(pen: Pen, x: number): void {
  const random = seeded(x);
  const pot = through(pen.createLinearGradient(x - 5, 0, x + 5, 0), '#c07a50', '#8a4a2e');
  polygon(pen, pot, [x - 3.6, 0], [x + 3.6, 0], [x + 5, 9], [x - 5, 9]);
  box(pen, '#b06a44', x - 5.5, 7, 11, 2);
  for (let leaf = 0; leaf < 26; leaf++) {
    const ink = `hsl(112 30% ${24 + 14 * random()}%)`;
    oval(pen, ink, x + 15 * (random() - 0.5), 10 + 7 * random(), 2.2, 1.7);
  }
  for (let petal = 0; petal < 32; petal++) {
    const head = petal % 4;
    const [across, up] = [4.2 * head - 8 + 3.4 * random(), 16.5 + 3 * (head % 2) + 3.4 * random()];
    oval(pen, `hsl(4 62% ${42 + 14 * random()}%)`, x + across, up, 1.1);
  }
}

function drawCat(pen: Pen, x: number): void {
  const fur = '#4a4442';
  oval(pen, fur, x, 5.5, 12, 6.5);
  oval(pen, fur, x - 11, 8.5, 4.8, 4.2);
  for (const ear of [-13.6, -8.6])
    polygon(pen, fur, [x + ear - 2, 10.5], [x + ear + 2, 10.5], [x + ear, 15.4]);
  oval(pen, '#e4dac8', x - 11.4, 6.2, 2.4, 1.7);
  oval(pen, '#e4dac8', x - 10.5, 1.2, 3.4, 1.3);
  oval(pen, fur, x + 10.5, -4, 1.5, 9);
}

function drawWindow(pen: Pen): void {
  const { width, height, sill, panes } = WINDOW;
  pen.save();
  pen.translate(0, sill);
  pen.save();
  pen.beginPath();
  pen.rect(-width / 2, 0, width, height);
  pen.clip();
  drawPolder(pen, width, height);
  pen.restore();
  for (let bar = 0; bar <= panes; bar++) {
    const x = (bar / panes - 0.5) * width;
    box(pen, PAINTWORK, x - 1.3, 0, 2.6, height);
    box(pen, '#a89a80', x + 0.5, 0, 0.8, height);
  }
  for (const y of [0, 0.62 * height, height]) box(pen, PAINTWORK, -width / 2, y, width, 3);
  const under = through(
    pen.createLinearGradient(0, -3, 0, -22),
    `rgb(${SHADOW} / 0.45)`,
    `rgb(${SHADOW} / 0)`,
  );
  box(pen, under, -width / 2 - 10, -22, width + 20, 19);
  box(pen, '#b8a98c', -width / 2 - 10, -4, width + 20, 3);
  box(pen, '#f0e4c6', -width / 2 - 10, -1.5, width + 20, 2.5);
  for (const x of [-92, 72, 94]) drawGeranium(pen, x);
  drawCat(pen, -42);
  pen.restore();
}

function drawCurtain(pen: Pen, left: number): void {
  const random = seeded(left);
  pool(pen, SHADOW, 0.4, left + CURTAIN / 2, 70, CURTAIN, 130);
  for (let x = left; x < left + CURTAIN;) {
    const [fold, hem] = [5 + 4 * random(), 8 + 1.6 * random()];
    const cloth = through(
      pen.createLinearGradient(x, 0, x + fold, 0),
      '#74402e',
      '#ac6444',
      '#94523a',
      '#683828',
    );
    box(pen, cloth, x, hem, fold + 0.3, ROOM.height);
    x += fold;
  }
}

export function drawWall(pen: Pen): void {
  const { width, height } = ROOM;
  pen.translate(width / 2, 0);
  box(pen, PLASTER, -width / 2, 0, width, height);
  pool(pen, SUNLIGHT, 0.4, 0, 90, 250, 130);
  drawWainscot(pen);
  const low = through(
    pen.createLinearGradient(0, 0, 0, 50),
    `rgb(${SHADOW} / 0.36)`,
    `rgb(${SHADOW} / 0)`,
  );
  box(pen, low, -width / 2, 0, width, 50);
  drawWindow(pen);
  drawCurtain(pen, -WINDOW.width / 2 - CURTAIN);
  drawCurtain(pen, WINDOW.width / 2 - 3);
  const corners = [0.45, 0.22, 0, 0, 0, 0.22, 0.45].map((dark) => `rgb(${SHADOW} / ${dark})`);
  box(
    pen,
    through(pen.createLinearGradient(-width / 2, 0, width / 2, 0), ...corners),
    -width / 2,
    0,
    width,
    height,
  );
}
