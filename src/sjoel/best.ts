import type { Options } from '../../worker/sjoel/game.ts';
import { change, read } from '../shell/store.ts';

const KEY = 'best:sjoelbak';

/** A game with Easy aim is another contest, and has a best score of its own. */
const contestOf = (options: Options): string => (options.easyAim ? 'easy' : 'exact');

function bestIn(stored: unknown, options: Options): number | null {
  const best = (stored as Record<string, unknown> | null | undefined)?.[contestOf(options)];
  return typeof best === 'number' && Number.isInteger(best) ? best : null;
}

export const bestScore = async (options: Options): Promise<number | null> =>
  bestIn(await read(KEY), options);

/** Keeps a score if it is the best so far, and gives the best before it. */
export async function recordScore(score: number, options: Options): Promise<number | null> {
  let earlier: number | null = null;
  await change(KEY, (stored) => {
    earlier = bestIn(stored, options);
    const others = typeof stored === 'object' ? stored : {};
    return { ...others, [contestOf(options)]: Math.max(score, earlier ?? 0) };
  });
  return earlier;
}
