// The wood: the case that the wall stands in, and the tray that holds the pile. In cm.
import type { Pen } from '../shell/ui/canvas.ts';
import { fading, tint } from '../shell/ui/painting.ts';
import { BEECH, drawPlank, STEAMED_BEECH, type Timber } from '../shell/ui/wood.ts';

interface Box {
  width: number;
  height: number;
  rim: number;
  /** The rim along the bottom. */
  sill: number;
}

/** Far to near: how high each hill's veneer reaches, and what it is cut from. */
const HILLS: [rise: number, timber: Timber][] = [
  [0.6, { base: '168 116 70', dark: '104 60 26', light: '210 160 108' }],
  [0.45, { base: '104 112 78', dark: '50 60 36', light: '156 158 112' }],
  [0.3, { base: '52 88 74', dark: '16 44 38', light: '96 134 110' }],
  [0.15, { base: '30 62 55', dark: '8 28 24', light: '66 106 92' }],
];

const veneer = (pen: Pen, { width, height }: Box, timber: Timber, seed: number): void =>
  drawPlank(pen, { x: 0, y: 0, length: width, width: height }, timber, seed);

function inlay(pen: Pen, outline: Path2D, box: Box, timber: Timber, seed: number): void {
  pen.save();
  pen.clip(outline);
  veneer(pen, box, timber, seed);
  pen.restore();
  pen.strokeStyle = 'rgb(40 20 6 / 0.4)';
  pen.lineWidth = 0.07;
  pen.stroke(outline);
}

/** The case has hills and a sun in marquetry. */
export function drawCase(pen: Pen, box: Box): void {
  const { width, height } = box;
  veneer(pen, box, STEAMED_BEECH, 21);
  const sun = new Path2D();
  sun.arc(width * 0.26, height * 0.33, height * 0.115, 0, 2 * Math.PI);
  inlay(pen, sun, box, BEECH, 22);
  HILLS.forEach(([rise, timber], hill) => {
    const ridge = new Path2D();
    ridge.moveTo(0, height);
    for (let step = 0; step <= 60; step++) {
      const roll =
        Math.sin(step * 0.1 + hill * 2.5 + 4.2) + 0.35 * Math.sin(step * 0.23 + hill * 4);
      ridge.lineTo((width * step) / 60, height * (1 - rise - 0.055 * roll));
    }
    ridge.lineTo(width, height);
    inlay(pen, ridge, box, timber, 23 + hill);
  });
  drawFrame(pen, box);
}

/** The rim's shadow on what lies within it, longest on the lamp's side. */
function shadeWell(pen: Pen, { width, height, rim, sill }: Box): void {
  const sides = [
    [0, rim, 0, rim + 2, 0.6],
    [rim, 0, rim + 1.5, 0, 0.55],
    [width - rim, 0, width - rim - 0.5, 0, 0.35],
    [0, height - sill, 0, height - sill - 0.4, 0.35],
  ];
  for (const [x0, y0, x1, y1, depth] of sides) {
    const shade = pen.createLinearGradient(x0, y0, x1, y1);
    shade.addColorStop(0.45, `rgb(24 10 0 / ${depth * 0.4})`);
    tint(pen, fading(shade, `rgb(24 10 0 / ${depth})`, 'rgb(24 10 0 / 0)'), [0, 0, width, height]);
  }
}

/** Light on a rail's upper and left edges, and shade on the others. */
function easeEdges(pen: Pen, x: number, y: number, width: number, height: number): void {
  tint(pen, 'rgb(255 244 216 / 0.65)', [x, y, width, 0.14], [x, y, 0.12, height]);
  tint(
    pen,
    'rgb(96 52 16 / 0.5)',
    [x, y + height - 0.2, width, 0.2],
    [x + width - 0.16, y, 0.16, height],
  );
}

function drawFrame(pen: Pen, box: Box): void {
  const { width, height, rim, sill } = box;
  shadeWell(pen, box);
  [0, width - rim].forEach((x, post) => {
    pen.save();
    // A post's grain runs upright.
    pen.transform(0, 1, 1, 0, 0, 0);
    drawPlank(pen, { x: 0, y: x, length: height, width: rim }, BEECH, 7 + post);
    pen.restore();
    easeEdges(pen, x, 0, rim, height);
  });
  for (const [rail, depth] of [rim, sill].entries()) {
    const y = rail * (height - sill);
    drawPlank(pen, { x: 0, y, length: width, width: depth }, BEECH, 3 + rail);
    easeEdges(pen, 0, y, width, depth);
  }
  const lamp = pen.createLinearGradient(0, 0, width, height);
  tint(pen, fading(lamp, 'rgb(255 214 150 / 0.08)', 'rgb(70 30 0 / 0.22)'), [0, 0, width, height]);
}

export function drawTray(pen: Pen, box: Box): void {
  veneer(pen, box, STEAMED_BEECH, 12);
  // Oiled dark, so that pale stones and dark ones both stand out.
  tint(pen, 'rgb(74 34 8 / 0.45)', [0, 0, box.width, box.height]);
  drawFrame(pen, box);
}
