import { BAR_BACK, COMPARTMENT_WIDTH, GATE_CENTRES, RADIUS, type Disc } from './board.ts';

export const OUT = -1;

/** The compartment that a disc is in, or OUT. Its trailing edge must have cleared the bar. */
export function compartmentOf({ x, y }: Disc): number {
  if (x < BAR_BACK + RADIUS) return OUT;
  for (let compartment = 0; compartment < 4; compartment++) {
    if (Math.abs(y - GATE_CENTRES[compartment]) <= COMPARTMENT_WIDTH / 2) return compartment;
  }
  return OUT;
}

export function countIn(discs: readonly Disc[]): number[] {
  const counts = [0, 0, 0, 0];
  for (const disc of discs) {
    const compartment = compartmentOf(disc);
    if (compartment !== OUT) counts[compartment]++;
  }
  return counts;
}
