import { DIAMETER } from '../../../worker/sjoel/board.ts';
import type { ShownDisc } from '../contract.ts';

/** cm of overlap over which a disc rides up, so that a pile rises rather than jumps. */
const RIDE_UP = 0.8;

/** How far each disc's far edge is raised, in radians. Discs that overlap lie like roof tiles. */
export function tilts(discs: readonly ShownDisc[], thickness: number): number[] {
  return discs.map((disc) => {
    let pitch = DIAMETER;
    for (const other of discs) {
      const inColumn = Math.abs(other.y - disc.y) < 1 && other.lift === 0 && disc.lift === 0;
      if (other !== disc && inColumn) pitch = Math.min(pitch, Math.abs(other.x - disc.x));
    }
    return Math.asin(Math.min(thickness / pitch, 1)) * Math.min((DIAMETER - pitch) / RIDE_UP, 1);
  });
}
