// A stone's colour, and the lamp on it. Worked out once for each pixel, so that it needs no filter.
import { pick, seeded } from '../../worker/random.ts';
import { clamp } from '../shell/ui/dom.ts';
import { noise } from './noise.ts';
import { reliefOf } from './relief.ts';

type Colour = [red: number, green: number, blue: number];

interface Rock {
  base: Colour;
  stain: Colour;
  /** How strongly its crystals and its layers show. */
  speckle: number;
  banding: number;
}

/** Limestone, sandstone, grey and pink granite, and gritstone. */
const PALE: Rock[] = [
  { base: [204, 195, 174], stain: [172, 152, 116], speckle: 0.07, banding: 0.03 },
  { base: [204, 178, 136], stain: [178, 134, 88], speckle: 0.07, banding: 0.08 },
  { base: [180, 179, 172], stain: [156, 148, 130], speckle: 0.18, banding: 0 },
  { base: [194, 170, 152], stain: [164, 150, 138], speckle: 0.16, banding: 0 },
  { base: [176, 168, 146], stain: [150, 146, 112], speckle: 0.1, banding: 0.05 },
];

/** Slate, basalt and ironstone. */
const DARK: Rock[] = [
  { base: [90, 97, 103], stain: [106, 100, 90], speckle: 0.08, banding: 0.11 },
  { base: [88, 87, 84], stain: [84, 92, 74], speckle: 0.2, banding: 0 },
  { base: [104, 90, 80], stain: [122, 88, 60], speckle: 0.12, banding: 0.06 },
];

const LICHENS: Colour[] = [
  [206, 210, 178],
  [196, 170, 78],
  [122, 136, 72],
];

/** The lamp is warm, and what it misses is a little cooler. */
const LAMP: Colour = [0.98, 0.93, 0.84];
const AMBIENT: Colour = [0.36, 0.36, 0.38];
const SHADOW: Colour = [14, 7, 2];

export interface Cut {
  length: number;
  tall: number;
  dark: boolean;
  seed: number;
}

/** The stone with its shadow, at `scale` pixels to a unit. The same cut gives the same stone. */
export function paintRock({ length, tall, dark, seed }: Cut, scale: number): ImageData {
  const random = seeded(seed);
  const { base, stain, speckle, banding } = pick(random, dark ? DARK : PALE);
  const lichen = pick(random, LICHENS);
  const [east, south] = [random() * 99, random() * 99];
  const [tone, bareness] = [0.92 + random() * 0.14, 0.62 + random() * 0.55];
  const { columns, rows, inside, height } = reliefOf(length, tall, scale, random);
  const image = new ImageData(columns, rows);
  const { data } = image;
  const [castAcross, castDown] = [Math.round(scale * 0.08), Math.round(scale * 0.12)];
  for (let row = castDown; row < rows - 1; row++) {
    for (let column = castAcross; column < columns - 1; column++) {
      const at = row * columns + column;
      const cover = clamp(inside[at] * scale + 0.5, 0, 1);
      const cast = clamp(inside[at - castDown * columns - castAcross] * 4 + 0.65, 0, 1);
      const contact = clamp(inside[at] * 11 + 0.85, 0, 1);
      data[at * 4 + 3] = 255 * Math.max(cover, cast * cast * 0.7, contact * contact);
      if (cover === 0) {
        for (let part = 0; part < 3; part++) data[at * 4 + part] = SHADOW[part];
        continue;
      }
      const across = ((height[at + 1] - height[at - 1]) * scale) / 2;
      const down = ((height[at + columns] - height[at - columns]) * scale) / 2;
      const facing =
        (across * 0.46 + down * 0.6 + 0.65) / Math.sqrt(across * across + down * down + 1);
      const lit = Math.max(facing, 0);
      const u = column / scale + east;
      const v = row / scale + south;
      const mottle = noise(u * 4.1 + v, v * 4.7 - u);
      const crystals = noise(u * 17 + v * 9, v * 17 - u * 9);
      const patch = noise(u * 0.9, v * 1.3);
      const stained = clamp(0.35 + patch * 0.7 + mottle * 0.2, 0, 1);
      const growth = noise(u * 1.4 + 40, v * 1.7) + mottle * 0.3 + crystals * 0.16;
      const grown = clamp((growth - bareness) * 7, 0, 0.62);
      const layers = noise(u * 0.5, v * 9 + patch * 1.5) * banding;
      const grain = (crystals + random() - 0.5) * speckle * 0.75 + mottle * 0.04 + layers;
      const shade = tone * (1 + grain) * Math.min(0.62 + inside[at] * 4.5, 1) * cover;
      for (let part = 0; part < 3; part++) {
        const bare = base[part] + (stain[part] - base[part]) * stained;
        const colour = bare + (lichen[part] - bare) * grown;
        data[at * 4 + part] = colour * shade * (AMBIENT[part] + LAMP[part] * lit);
      }
    }
  }
  return image;
}
