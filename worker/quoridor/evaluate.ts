/** A step is worth 100. The weights are tuned by self-play. */
export const STEP = 100;
export const WEIGHTS = {
  fence: 130,
  /** On top, for each of the last few fences: a player with none can only run. */
  reserve: 60,
  reserveCount: 3,
};
/** A race that the opponent has no fence to stop. Far above any weight, and far below a win. */
const RACE_WON = 3000;

const inHand = (fences: number): number =>
  fences * WEIGHTS.fence + Math.min(fences, WEIGHTS.reserveCount) * WEIGHTS.reserve;

/** A position's worth to the player who moves, from the two shortest ways and the fences left. */
export function evaluate(
  ownWay: number,
  otherWay: number,
  ownFences: number,
  otherFences: number,
): number {
  const lead = otherWay - ownWay;
  const worth = STEP * lead + STEP / 2 + inHand(ownFences) - inHand(otherFences);
  // A jump can still win a step back, so the lead must be one more than enough.
  if (otherFences === 0 && lead >= 1) return worth + RACE_WON - 10 * ownWay;
  if (ownFences === 0 && lead <= -2) return worth - RACE_WON + 10 * otherWay;
  return worth;
}
