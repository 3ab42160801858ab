// Where a search saves its time. In self-play, neither more nor less of any of this did better.
import { ALL, GAINING, NEAR } from './choices.ts';
import { STEP } from './evaluate.ts';

/** A fence that gains nothing at once matters only with the plies left to follow it up. */
export const breadthAt = (depth: number, ply: number): number =>
  ply === 0 && depth > 4 ? ALL : depth > 2 ? NEAR : GAINING;

/** How far a search of this depth may be hoped to raise a move's worth at a glance. */
export const hopeAt = (depth: number): number =>
  depth === 2 ? STEP : 4 * STEP + 1.5 * STEP * (depth - 3);

/** Eight times the logarithm to base 2, roughly. Math.log may differ between devices. */
const log = (count: number): number => {
  const bits = 31 - Math.clz32(count);
  return 8 * bits + (((8 * count) >> bits) & 7);
};

/** The plies that a first look at a move can skip: more, the later and the worse it is. */
export function pliesSpared(depth: number, tried: number, shortfall: number): number {
  const late = (log(depth) * log(tried)) / 216;
  const poor = Math.max(0, Math.min(shortfall / (4 * STEP), 2));
  return Math.min(depth - 2, (late + poor) | 0);
}
