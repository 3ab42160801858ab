/** Steps in one unit of each field of a slide. Whole steps let a game pack into a short link. */
export const STEPS = { lane: 100, angle: 10_000, power: 1000 };

// Adding 0 turns -0 into 0, which JSON would not keep apart.
const rounded = (value: number, steps: number): number => Math.round(value * steps) / steps + 0;

/** A slide's lane, angle and power, as the rules take them. */
export const inSteps = ({ lane, angle, power }: typeof STEPS): number[] => [
  rounded(lane, STEPS.lane),
  rounded(angle, STEPS.angle),
  rounded(power, STEPS.power),
];
