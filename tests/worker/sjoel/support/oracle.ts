// The board as the rules describe it, with its own copy of every number. It imports nothing.
export const R = 2.6;
export const LINE = 172;
export const GATES = [4.7, 14.9, 25.1, 35.3];
export const COMPARTMENTS = [
  [0, 9.4],
  [10.2, 19.6],
  [20.4, 29.8],
  [30.6, 40],
];
/** Where the bar is solid, across the board. */
export const SOLID = [
  [0, 1.45],
  [7.95, 11.65],
  [18.15, 21.85],
  [28.35, 32.05],
  [38.55, 40],
];
export const CORNER = 0.65;

export const compartmentAt = ({ x, y }) =>
  x >= LINE + R ? COMPARTMENTS.findIndex(([left, right]) => y >= left && y <= right) : -1;

export const countsOf = (discs) =>
  [0, 1, 2, 3].map((which) => discs.filter((disc) => compartmentAt(disc) === which).length);

export function scoreBySets(counts) {
  let left = [...counts];
  let points = 0;
  while (left.every((count) => count > 0)) {
    left = left.map((count) => count - 1);
    points += 20;
  }
  return points + 2 * left[0] + 3 * left[1] + 4 * left[2] + left[3];
}

export const scoreByFaces = ([two, three, four, one]) =>
  2 * two + 3 * three + 4 * four + one + 10 * Math.min(two, three, four, one);

/** Several times as quick as `Math.hypot`, and this runs for every disc in every frame. */
export const length = (x, y) => Math.sqrt(x * x + y * y);

const outside = (value, low, high) => Math.max(low - value, 0, value - high);

/** How far a disc's edge is from the nearest wood. Below zero, it is in it. */
export function clearance({ x, y }) {
  let nearest = Math.min(x, 200 - x, y, 40 - y);
  if (x < 160) return nearest - R;
  for (const [left, right] of SOLID) {
    const across = outside(y, left === 0 ? -9 : left + CORNER, right === 40 ? 49 : right - CORNER);
    const along = outside(x, 170.6 + CORNER, LINE - CORNER);
    nearest = Math.min(nearest, length(along, across) - CORNER);
  }
  for (let divider = 0; divider < 3; divider++) {
    const across = outside(y, COMPARTMENTS[divider][1], COMPARTMENTS[divider + 1][0]);
    nearest = Math.min(nearest, length(outside(x, LINE, 200), across));
  }
  return nearest - R;
}

/** The deepest overlap of any two discs that are not both in a pile. */
export function deepestOverlap(discs, piled = () => false) {
  const diameter = 2 * R;
  let deepest = 0;
  for (let a = 0; a < discs.length; a++) {
    for (let b = 0; b < a; b++) {
      if (Math.abs(discs[a].x - discs[b].x) > diameter || (piled(a) && piled(b))) continue;
      const apart = length(discs[a].x - discs[b].x, discs[a].y - discs[b].y);
      deepest = Math.max(deepest, diameter - apart);
    }
  }
  return deepest;
}
