// How computers and aids line a disc up.
import { RADIUS, START_X, WIDTH, type Board } from '../board.ts';

export interface Line {
  lane: number;
  angle: number;
}

/** To `target` at the bar of a level board, from `aside` cm beside it, or as near to that as the rails allow. */
export function lineTo(target: number, { barFront, railGap = 0 }: Board, aside = 0): Line {
  const lane = Math.min(Math.max(target + aside, RADIUS + railGap), WIDTH - RADIUS - railGap);
  // At such small angles the slope is as good as the angle.
  return { lane, angle: (target - lane) / (barFront - START_X) };
}
