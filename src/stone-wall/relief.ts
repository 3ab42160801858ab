// The form of a field stone. All lengths are in the units that its width is counted in.
import type { Random } from '../../worker/random.ts';
import { noise } from './noise.ts';

/** Room around a stone for its shadow. */
export const MARGIN = 0.3;

/** A value for each pixel, row by row. */
export interface Relief {
  columns: number;
  rows: number;
  /** How far inside the outline. Outside, it is below 0. */
  inside: Float32Array;
  height: Float32Array;
}

/** The lesser of two, with the corner between them worn off. */
function worn(a: number, b: number, wear: number): number {
  const near = Math.max(wear - Math.abs(a - b), 0);
  return Math.min(a, b) - (near * near) / (4 * wear);
}

/** Straight runs between chance points, as along a broken edge. */
function brokenLine(length: number, depth: number, random: Random): (at: number) => number {
  const runs = Math.ceil(length / (1 + random()));
  const points = Array.from({ length: runs + 1 }, () => 0.01 + random() ** 2 * depth);
  return (at) => {
    const place = Math.min(Math.max(at / length, 0), 0.999) * runs;
    const run = Math.floor(place);
    return points[run] + (points[run + 1] - points[run]) * (place - run);
  };
}

/** Its ends stay true, so that a joint is where the rules say it is. `scale` is pixels to a unit. */
export function reliefOf(length: number, tall: number, scale: number, random: Random): Relief {
  const columns = Math.round((length + 2 * MARGIN) * scale);
  const rows = Math.round((tall + 2 * MARGIN) * scale);
  const inside = new Float32Array(columns * rows);
  const height = new Float32Array(columns * rows);
  const [top, foot] = [brokenLine(length, 0.2, random), brokenLine(length, 0.11, random)];
  const [left, right] = [brokenLine(tall, 0.12, random), brokenLine(tall, 0.12, random)];
  const chips = Array.from({ length: 4 }, () => {
    const slant = 0.35 + random() * 0.55;
    const depth = Math.min(length, tall) * (0.03 + random() ** 2 * 0.17);
    return { across: Math.cos(slant + 0.3), down: Math.sin(slant + 0.3), depth };
  });
  const [east, south, dip] = [random() * 99, random() * 99, random() * 0.5 - 0.25];
  const [wear, roughness] = [0.1 + random() * 0.25, 0.7 + random() * 0.6];
  for (let column = 0; column < columns; column++) {
    const x = (column + 0.5) / scale - MARGIN;
    const [above, below] = [top(x), tall - foot(x)];
    for (let row = 0; row < rows; row++) {
      const y = (row + 0.5) / scale - MARGIN;
      const fromEnd = Math.min(x - left(y), length - x - right(y));
      const chip = chips[(x < length / 2 ? 0 : 1) + (y < tall / 2 ? 0 : 2)];
      const fromChip =
        Math.min(x, length - x) * chip.across + Math.min(y, tall - y) * chip.down - chip.depth;
      const u = x + east;
      const v = y + south + x * dip;
      const lumps = noise(u * 2.6, v * 3.4);
      const pits = noise(u * 7.3 + v * 2, v * 8.9 - u * 2);
      const outline = worn(Math.min(fromEnd, y - above, below - y), fromChip, wear);
      const depth = outline + lumps * 0.018 + pits * 0.008;
      const at = row * columns + column;
      inside[at] = depth;
      if (depth < -0.05) continue;
      const swell = noise(u * 0.75, v * 1.15);
      const shoulder = Math.max(1 - depth / (0.34 + swell * 0.17), 0);
      // Stone splits along its beds, which leaves low ledges on its face.
      const beds = (noise(u * 0.5 + 9, v * 1.5) + lumps * 0.17 + pits * 0.05) * 2.2 + 9;
      const ledges = Math.floor(beds) + Math.min((beds % 1) * 5, 1);
      const face = swell * 0.13 + ledges * 0.03 + Math.abs(lumps) * 0.028 + pits * 0.007;
      height[at] = face * roughness - 0.24 * shoulder * shoulder;
    }
  }
  return { columns, rows, inside, height };
}
