import { RADIUS, START_X, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import type { Aim } from '../contract.ts';

/** cm along the aim from the waiting disc's centre: to the arrow's tip, and to the line's end. */
export function guideLengths(
  { lane, angle, power, guided }: Aim,
  { barFront }: Board,
): { arrow: number; line: number } {
  const toBar = (barFront - START_X) / Math.cos(angle);
  const toRail = angle === 0 ? Infinity : ((angle > 0 ? WIDTH : 0) - lane) / Math.sin(angle);
  const line = Math.min(toBar, toRail);
  const arrow = Math.min(RADIUS + 4 + power * (guided ? 36 : 16), line);
  return { arrow, line: guided ? line : arrow };
}
