import { RADIUS } from '../../../worker/sjoel/board.ts';
import type { Verdict } from '../../../worker/sjoel/types.ts';
import { penOf, spareSurface, type Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, type Timber } from '../../shell/ui/wood.ts';
import type { ShownDisc } from '../contract.ts';
import { standUpright } from './woodwork.ts';

/** Darker than the floor, as discs are after years of hands. */
export const DISC_TIMBER: Timber = { base: '176 104 48', dark: '92 44 12', light: '226 164 98' };

/** cm from a sprite's centre to its edge: the disc, and room for its shadow or its ring. */
const REACH = RADIUS + 1;

/** Each look is drawn once for a scale, and then only copied. */
export type Sprites = Record<Verdict | 'shadow', CanvasImageSource>;

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

function shade(pen: Pen, radius: number, lit: string, unlit: string): void {
  const light = pen.createLinearGradient(-radius * 0.6, -radius * 0.8, radius * 0.6, radius * 0.8);
  light.addColorStop(0, lit);
  light.addColorStop(1, unlit);
  circle(pen, radius);
  pen.fillStyle = light;
  pen.fill();
}

function drawDisc(pen: Pen, verdict: Verdict): void {
  pen.save();
  circle(pen, RADIUS);
  pen.clip();
  pen.rotate(0.5);
  drawPlank(pen, { x: -3, y: -3, length: 6, width: 6 }, DISC_TIMBER, 30);
  pen.restore();
  // The rim bulges and the middle is dished, so they catch the light from opposite sides.
  shade(pen, RADIUS, 'rgb(255 226 170 / 0.55)', 'rgb(50 20 0 / 0.35)');
  shade(pen, RADIUS * 0.68, 'rgb(56 22 0 / 0.6)', 'rgb(255 214 150 / 0.42)');
  circle(pen, RADIUS - 0.08);
  pen.strokeStyle = 'rgb(54 24 4 / 0.85)';
  pen.lineWidth = 0.16;
  pen.stroke();
  if (verdict === 'in') {
    shade(pen, 0.95, '#6b4710', '#4a2e06');
    shade(pen, 0.8, '#fff7cf', '#dca733');
  }
  if (verdict === 'under-bar') {
    shade(pen, RADIUS, 'rgb(120 20 12 / 0.55)', 'rgb(90 12 8 / 0.6)');
    pen.beginPath();
    for (const turn of [1, -1]) {
      pen.moveTo(-1, -turn);
      pen.lineTo(1, turn);
    }
    pen.strokeStyle = '#fff4e2';
    pen.lineCap = 'round';
    pen.lineWidth = 0.45;
    pen.stroke();
  }
}

function drawShadow(pen: Pen): void {
  const shadow = pen.createRadialGradient(0, 0, RADIUS - 0.5, 0, 0, RADIUS + 0.65);
  shadow.addColorStop(0, 'rgb(34 14 0 / 0.62)');
  shadow.addColorStop(1, 'rgb(34 14 0 / 0)');
  pen.fillStyle = shadow;
  pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
}

/** `scale` is in device pixels a cm. */
export function makeSprites(scale: number): Sprites {
  const sprite = (draw: (pen: Pen) => void): CanvasImageSource => {
    // Twice the size, so that a copy between two pixels stays crisp.
    const surface = spareSurface(4 * REACH * scale, 4 * REACH * scale);
    const pen = penOf(surface);
    const fit = surface.width / (2 * REACH);
    pen.setTransform(fit, 0, 0, fit, surface.width / 2, surface.height / 2);
    draw(pen);
    // A bitmap is copied as it is, where a canvas is flushed anew for every copy.
    return 'transferToImageBitmap' in surface ? surface.transferToImageBitmap() : surface;
  };
  return {
    shadow: sprite(drawShadow),
    in: sprite((pen) => drawDisc(pen, 'in')),
    out: sprite((pen) => drawDisc(pen, 'out')),
    'under-bar': sprite((pen) => drawDisc(pen, 'under-bar')),
  };
}

const sizeAt = (lift: number): number => REACH * (1 + lift * 0.025);
const dropAt = (lift: number): number => 0.35 + lift * 0.2;

/** cm from a disc's centre to the end of its shadow. */
export const reachOf = ({ lift }: ShownDisc): number => sizeAt(lift) + dropAt(lift);

/** cm for each disc under it. From straight above, a stack would look like one disc. */
const STACK_SLANT = { x: 0.14, y: 0.4 };

/** Dark, so that it is not taken for a compartment's number. */
function drawCount(pen: Pen, count: number, x: number, y: number): void {
  pen.save();
  standUpright(pen, x, y);
  circle(pen, 1.75);
  pen.fillStyle = '#3a1d08';
  pen.fill();
  pen.scale(0.1, 0.1);
  pen.font = 'bold 27px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillStyle = '#ffe9a8';
  pen.fillText(String(count), 0, 9.5);
  pen.restore();
}

/** In a pile the foremost disc lies on top, and each one's shadow falls on the one behind it. */
export function drawDiscs(pen: Pen, sprites: Sprites, discs: ShownDisc[]): void {
  for (const disc of discs.toSorted((a, b) => a.lift - b.lift || b.x - a.x)) {
    const { verdict, level = 0, tops } = disc;
    const lift = level > 0 ? 0 : disc.lift;
    const [x, y] = [disc.x - level * STACK_SLANT.x, disc.y - level * STACK_SLANT.y];
    const reach = sizeAt(lift);
    const drop = dropAt(lift);
    pen.drawImage(sprites.shadow, x + drop - reach, y + drop - reach, 2 * reach, 2 * reach);
    pen.drawImage(sprites[verdict], x - reach, y - reach, 2 * reach, 2 * reach);
    if (tops) drawCount(pen, level + 1, x, y);
  }
}
