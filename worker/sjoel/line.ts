import { BAR_BACK, COMPARTMENT_WIDTH, GATE_CENTRES, RADIUS, type Disc } from './board.ts';

export const OUT = -1;

/** The compartment that a disc is in, or OUT. Its trailing edge must be on or past the line. */
export function compartmentOf({ x, y }: Disc, line = BAR_BACK): number {
  if (x < line + RADIUS) return OUT;
  for (let compartment = 0; compartment < 4; compartment++) {
    if (Math.abs(y - GATE_CENTRES[compartment]) <= COMPARTMENT_WIDTH / 2) return compartment;
  }
  return OUT;
}

export function countIn(discs: readonly Disc[], line = BAR_BACK): number[] {
  const counts = [0, 0, 0, 0];
  for (const disc of discs) {
    const compartment = compartmentOf(disc, line);
    if (compartment !== OUT) counts[compartment]++;
  }
  return counts;
}
