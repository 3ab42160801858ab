import type { Options } from '../../worker/sjoel/game.ts';
import { change, read } from '../shell/store.ts';
import { contestOf } from './match/match.ts';

const KEY = 'best:sjoelbak';

type Kind = Pick<Options, 'rules' | 'easyAim' | 'realHand'>;

/** Each rule set, with each way of steadying the hand, has a best score of its own. */
const recordOf = (kind: Kind): string => `${kind.rules}/${contestOf(kind)}`;

function bestIn(stored: unknown, kind: Kind): number | null {
  const best = (stored as Record<string, unknown> | null | undefined)?.[recordOf(kind)];
  return typeof best === 'number' && Number.isInteger(best) ? best : null;
}

export const bestScore = async (kind: Kind): Promise<number | null> =>
  bestIn(await read(KEY), kind);

/** Keeps a score if it is the best so far, and gives the best before it. */
export async function recordScore(score: number, kind: Kind): Promise<number | null> {
  let earlier: number | null = null;
  await change(KEY, (stored) => {
    earlier = bestIn(stored, kind);
    const others = typeof stored === 'object' ? stored : {};
    return { ...others, [recordOf(kind)]: Math.max(score, earlier ?? 0) };
  });
  return earlier;
}
