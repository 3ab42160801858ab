import { BAR_FRONT, RADIUS, START_X, WIDTH } from '../../worker/sjoel/board.ts';
import type { Slide } from '../../worker/sjoel/release.ts';

/** cm along the aim from the waiting disc's centre: to the arrow's tip, and to the line's end. */
export function guideLengths({ lane, angle, power }: Slide): { arrow: number; line: number } {
  const toBar = (BAR_FRONT - START_X) / Math.cos(angle);
  const toRail = angle === 0 ? Infinity : ((angle > 0 ? WIDTH : 0) - lane) / Math.sin(angle);
  const line = Math.min(toBar, toRail);
  return { arrow: Math.min(RADIUS + 4 + power * 36, line), line };
}
