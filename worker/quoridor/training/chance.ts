/** The worth that makes the odds of winning e to 1. */
export const ODDS = 256;

// Only the weights ship, so engines need not agree on the last bit here.
// oxlint-disable-next-line no-restricted-properties
export const chanceOf = (worth: number): number => 1 / (1 + Math.exp(-worth / ODDS));
