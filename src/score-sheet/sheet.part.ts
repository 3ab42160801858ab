import { isSame, replacing } from '../../worker/score-sheet/same.ts';
import { unsound, type Part } from '../shell/storage/part.ts';
import { store } from '../shell/storage/device-store.ts';
import { sheetWorker } from './sheet-worker.ts';

/** The sheet's worker knows the versions. It reads `score-sheet`, the first, as an event for each day. */
export const part: Part = {
  keys: /^(event:[\w-]+|club|score-sheet)$/,
  async read(key, value) {
    const entries = await sheetWorker.call(async (api) => api.soundOf(key, value));
    if (typeof entries !== 'string') return { entries };
    return unsound(entries === 'newer' ? 'newer' : 'unreadable');
  },
  async merge(brought, key) {
    const own = await store.read(key);
    const merged =
      own === undefined || isSame(own, brought)
        ? brought
        : await sheetWorker.call(async (api) => api.merge(key, own, brought));
    if (!merged) throw new Error('What this device has cannot be read.');
    return replacing(own, merged);
  },
};
