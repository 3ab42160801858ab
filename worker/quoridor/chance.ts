/** e to the power of `x`, from exact operations alone, so that every engine agrees. */
function exponential(x: number): number {
  const small = x / 1024;
  let power = 1 + small * (1 + (small / 2) * (1 + (small / 3) * (1 + small / 4)));
  for (let doubling = 0; doubling < 10; doubling++) power *= power;
  return power;
}

/** The chance of a win. `odds` is the worth that makes the odds e to 1. */
export const chanceAt = (worth: number, odds: number): number =>
  1 / (1 + exponential(Math.min(Math.max(-worth / odds, -40), 40)));
