import type { GameId } from '../../worker/games.ts';
import { restoreGame } from '../shell/play/referee.ts';
import { unsound, type Part } from '../shell/storage/part.ts';
import { furthest } from './outplayed.ts';

/** Each game's rules know the versions of its saves. */
export const part: Part = {
  keys: /^save:/,
  async read(key, save) {
    const restored = await restoreGame(key.split(':')[1] as GameId, save).catch(() => null);
    if (restored?.ok) return { entries: [[key, save]] };
    if (restored?.kind === 'dropped') return { entries: [] };
    return unsound(restored?.kind === 'newer' ? 'newer' : 'unreadable');
  },
  merge: (brought) => (own) => furthest(own, brought),
};
