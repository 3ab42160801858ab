// How far a player has come on the ladder and in the lessons.
import { RUNGS } from '../../worker/sjoel/rule-sets.ts';
import { bestScores } from './best.ts';
import type { Device } from './device.ts';

/** How many opponents have been beaten, from the bottom up. */
export async function rungsClimbed(device: Device, player: string): Promise<number> {
  const best = await bestScores(device, 'ladder', player);
  return RUNGS.findLastIndex((_, below) => `rung-${below + 1}` in best) + 1;
}

export const lessonsPassed = async (device: Device, player: string): Promise<number> =>
  Object.keys(await bestScores(device, 'lessons', player)).length;
