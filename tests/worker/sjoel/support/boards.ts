import { slide, start } from '../../../../worker/sjoel/index.ts';
import { countsOf, GATES, scoreBySets } from './oracle.ts';

/** A state with these discs on the board, and the rest in the hand. */
export function boardWith(discs, more = {}) {
  const counts = countsOf(discs);
  return {
    ...start(),
    hand: 30 - discs.length,
    discs,
    counts,
    score: scoreBySets(counts),
    ...more,
  };
}

/** A tidied column: flat up to five, and shingled into the same length beyond. */
export function column(gate, count) {
  const pitch = count <= 5 ? 5.2 : 20.8 / (count - 1);
  return Array.from({ length: count }, (_, rank) => ({ x: 197.4 - rank * pitch, y: GATES[gate] }));
}

export function slid(state, move) {
  const result = slide(state, move);
  if (!result.ok) throw new Error(result.reason);
  return result;
}

export const straight = (lane, power = 0.775) => ({ lane, angle: 0, power });

export const playAll = (moves, from = start()) =>
  moves.reduce((state, move) => slid(state, move).state, from);

/** Where a disc comes to rest on an empty board. */
export const lone = (move) => slid(start(), move).state.discs[0];

export const range = (from, to, step) =>
  Array.from({ length: Math.round((to - from) / step) + 1 }, (_, index) => {
    return Number((from + index * step).toFixed(6));
  });

export const frameOf = ({ positions, discCount }, frame) =>
  Array.from({ length: discCount }, (_, disc) => ({
    x: positions[2 * (frame * discCount + disc)],
    y: positions[2 * (frame * discCount + disc) + 1],
  }));

export const wildSlide = (random, widest = 0.3) => ({
  lane: 2.6 + random() * 34.8,
  angle: (2 * random() - 1) * widest,
  power: random(),
});

export const aimedSlide = (random) => ({
  lane: GATES[Math.floor(random() * 4)] + (random() - 0.5) * 1.6,
  angle: (random() - 0.5) * 0.004,
  power: 0.66 + random() * 0.22,
});
