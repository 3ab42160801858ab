// A match board as its sources describe it, with its own copy of every number. It imports no source.
import { length } from './oracle.ts';
export const R = 2.6;
export const LINE = 160.6;
export const START_BAR = 15;
const BAR = 1.4;
const CORNER = 0.55;
/** Four equal compartments between dividers of 1.2 cm. */
export const COMPARTMENTS = [
  [0, 9.1],
  [10.3, 19.4],
  [20.6, 29.7],
  [30.9, 40],
];
export const GATES = [4.55, 14.85, 25.15, 35.45];
/** Where the bar is solid, around gates of 6 cm. */
const SOLID = [
  [-9, 1.55],
  [7.55, 11.85],
  [17.85, 22.15],
  [28.15, 32.45],
  [38.45, 49],
];

export const compartmentAt = ({ x, y }) =>
  x >= LINE + R ? COMPARTMENTS.findIndex(([left, right]) => y >= left && y <= right) : -1;

export const countsOf = (discs) =>
  [0, 1, 2, 3].map((which) => discs.filter((disc) => compartmentAt(disc) === which).length);

const outside = (value, low, high) => Math.max(low - value, 0, value - high);

/** How far a disc's edge is from the nearest wood, or from a disc's width behind the open end. */
export function clearance({ x, y }) {
  let nearest = Math.min(x + 2 * R, 200 - x, y, 40 - y);
  if (x < 150) return nearest - R;
  for (const [left, right] of SOLID) {
    const along = outside(x, LINE + CORNER, LINE + BAR - CORNER);
    nearest = Math.min(nearest, length(along, outside(y, left + CORNER, right - CORNER)) - CORNER);
  }
  for (let divider = 0; divider < 3; divider++) {
    const across = outside(y, COMPARTMENTS[divider][1], COMPARTMENTS[divider + 1][0]);
    nearest = Math.min(nearest, length(outside(x, LINE + BAR, 200), across));
  }
  return nearest - R;
}

/** The discs that stand on one spot, as lists of indices. A lone disc is a stack of one. */
export function stacksOf(discs) {
  const spots = new Map();
  for (const [index, { x, y }] of discs.entries())
    spots.set(`${x} ${y}`, [...(spots.get(`${x} ${y}`) ?? []), index]);
  return [...spots.values()];
}
