import { unsound, type Part } from '../shell/storage/part.ts';
import { store } from '../shell/storage/store.ts';
import { clerk } from './clerk.ts';

/** The sheet's worker knows its versions. */
export const part: Part = {
  keys: /^score-sheet$/,
  async read(key, sheet) {
    const seen = await clerk.call(async (api) => api.look(sheet, { day: '', page: 0 }));
    if (typeof seen !== 'string') return { entries: [[key, sheet]] };
    return unsound(seen === 'newer' ? 'newer' : 'unreadable');
  },
  async merge(brought, key) {
    const own = await store.read(key);
    const merged = await clerk.call(async (api) => api.merge(own, brought));
    if (!merged) throw new Error('The sheet on this device cannot be read.');
    return (now) => {
      // Throwing calls off the whole transaction.
      if (JSON.stringify(now) !== JSON.stringify(own))
        throw new Error('The sheet changed meanwhile.');
      return merged;
    };
  },
};
