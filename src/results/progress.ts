// How far a player has come on the ladder and in the lessons.
import { RUNGS } from '../../worker/sjoel/rule-sets.ts';
import { store } from '../shell/storage/device-store.ts';
import { bestKey, bestScores } from './best.ts';

/** How many opponents have been beaten, from the bottom up. */
export async function rungsClimbed(player: string): Promise<number> {
  const bestAt = await bestScores('ladder', player);
  return RUNGS.findLastIndex((_, below) => bestAt(`rung-${below + 1}`) !== null) + 1;
}

export const lessonsPassed = async (player: string): Promise<number> =>
  Object.keys((await store.read(bestKey('lessons', player))) ?? {}).length;
