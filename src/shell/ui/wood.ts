// Wood, drawn as lines rather than pixels, so that it is sharp at any size.
import { seeded, type Random } from '../../../worker/random.ts';
import { addSurface, penOf, watchSize, type Pen } from './canvas.ts';

/** Colours as `r g b`. */
export interface Timber {
  base: string;
  dark: string;
  light: string;
  flecked?: boolean;
}

export const BEECH: Timber = {
  base: '233 200 152',
  dark: '170 112 58',
  light: '252 233 198',
  flecked: true,
};
export const STEAMED_BEECH: Timber = {
  base: '205 152 96',
  dark: '128 76 34',
  light: '240 200 146',
  flecked: true,
};
export const WALNUT: Timber = { base: '66 41 25', dark: '22 11 5', light: '116 76 46' };

/** In cm. The grain runs along `x`. */
export interface Plank {
  x: number;
  y: number;
  length: number;
  width: number;
}

function drawGrain(pen: Pen, { x, y, length, width }: Plank, timber: Timber, random: Random): void {
  // All lines of a plank follow one slow wave, as growth rings do.
  const [phase, twist] = [random() * 7, 0.05 + random() * 0.08];
  const sway = (along: number, across: number): number =>
    0.9 * Math.sin(along * 0.021 + across * twist + phase) +
    0.25 * Math.sin(along * 0.083 - across * 0.31 + 2 * phase);
  const line = (colour: string, alpha: number, thickness: number): void => {
    const across = y - 1 + random() * (width + 2);
    pen.beginPath();
    for (let along = x - 4; along < x + length + 4; along += 4) {
      pen.lineTo(along, across + sway(along, across));
    }
    pen.strokeStyle = `rgb(${colour} / ${alpha})`;
    pen.lineWidth = thickness;
    pen.stroke();
  };
  for (let band = 0; band < (width + 2) * 0.45; band++) {
    line(band % 2 ? timber.dark : timber.light, 0.04 + random() * 0.07, 0.8 + random() * 2.6);
  }
  for (let ring = 0; ring < (width + 2) * 2.4; ring++) {
    line(ring % 4 ? timber.dark : timber.light, 0.05 + random() * 0.15, 0.03 + random() * 0.13);
  }
}

/** The short dark rays that tell beech from other woods. */
function drawFlecks(
  pen: Pen,
  { x, y, length, width }: Plank,
  timber: Timber,
  random: Random,
): void {
  pen.fillStyle = `rgb(${timber.dark} / 0.2)`;
  for (let fleck = 0; fleck < length * width * 0.35; fleck++) {
    pen.fillRect(x + random() * length, y + random() * width, 0.2 + random() * 0.5, 0.06);
  }
}

/** The same seed gives the same plank. */
export function drawPlank(pen: Pen, plank: Plank, timber: Timber, seed: number): void {
  const random = seeded(seed);
  pen.save();
  pen.beginPath();
  pen.rect(plank.x, plank.y, plank.length, plank.width);
  pen.clip();
  pen.fillStyle = `rgb(${timber.base})`;
  pen.fill();
  drawGrain(pen, plank, timber, random);
  if (timber.flecked) drawFlecks(pen, plank, timber, random);
  pen.restore();
}

const TABLE_LENGTH = 220;
const TABLE_PLANK_WIDTH = 34;

/** The table that every game stands on. It is in the background, so it does with fewer pixels. */
export function layTable(parent: HTMLElement): void {
  const surface = addSurface(parent);
  const draw = (width: number, height: number): void => {
    const shrink = Math.min(1, 1400 / Math.max(width, height));
    surface.width = width * shrink;
    surface.height = height * shrink;
    const pen = penOf(surface);
    const scale = Math.max(surface.width, surface.height) / TABLE_LENGTH;
    pen.scale(scale, scale);
    for (let y = -9; y * scale < surface.height; y += TABLE_PLANK_WIDTH) {
      drawPlank(pen, { x: 0, y, length: TABLE_LENGTH, width: TABLE_PLANK_WIDTH }, WALNUT, y);
      pen.fillStyle = 'rgb(10 4 0 / 0.4)';
      pen.fillRect(0, y, TABLE_LENGTH, 0.2);
    }
    pen.setTransform(surface.width, 0, 0, surface.height, 0, 0);
    const lamp = pen.createRadialGradient(0.5, 0.35, 0, 0.5, 0.4, 0.85);
    lamp.addColorStop(0, 'rgb(255 190 110 / 0.13)');
    lamp.addColorStop(0.45, 'rgb(60 30 10 / 0.1)');
    lamp.addColorStop(1, 'rgb(12 5 0 / 0.7)');
    pen.fillStyle = lamp;
    pen.fillRect(0, 0, 1, 1);
  };
  watchSize(parent, draw, new AbortController().signal);
}
