import { isSameKept } from '../../worker/score-sheet/kept.ts';
import { keepingOwn, unsound, type Part } from '../shell/storage/part.ts';
import { store } from '../shell/storage/device-store.ts';
import { clerk } from './clerk.ts';

/** The sheet's worker knows the versions. It reads `score-sheet`, the first, as an event for each day. */
export const part: Part = {
  keys: /^(event:[\w-]+|club|score-sheet)$/,
  async read(key, value) {
    const entries = await clerk.call(async (api) => api.soundOf(key, value));
    if (typeof entries !== 'string') return { entries };
    return unsound(entries === 'newer' ? 'newer' : 'unreadable');
  },
  async merge(brought, key) {
    if (key === 'club') return keepingOwn(brought);
    const own = await store.read(key);
    const merged =
      own === undefined || isSameKept(own, brought)
        ? brought
        : await clerk.call(async (api) => api.merge(own, brought));
    if (!merged) throw new Error('The event on this device cannot be read.');
    return (now) => {
      // Throwing calls off the whole transaction.
      if (!isSameKept(now, own)) throw new Error('The event changed meanwhile.');
      return merged;
    };
  },
};
