import type { GameId } from '../../worker/games.ts';
import type { Options } from '../../worker/sjoel/types.ts';
import { restoreGame } from '../shell/play/referee.ts';
import { keepingOwn, unsound, type Part } from '../shell/storage/part.ts';
import { lastOfMatch } from './history.ts';
import { hasQuoridorGame } from './quoridor.ts';

/** As much of any version as tells one game from another. */
interface Stored {
  options?: Partial<Options>;
  moves?: string[];
}

/** Whether this device has seen the end of a saved game. Its seed tells, and the oldest saves have none. */
async function isFinished(key: string, { options, moves = [] }: Stored): Promise<boolean> {
  const { seed, seats, games = 1 } = options ?? {};
  if (!seed) return false;
  // A game from a link has the seed of the game that it was taken from.
  if (key === 'save:quoridor') return hasQuoridorGame(seed, moves);
  if (!key.startsWith('save:sjoelbak')) return false;
  return (await lastOfMatch(seed, (seats?.length ?? 1) * games)) !== undefined;
}

/** Each game's rules know the versions of its saves. */
export const part: Part = {
  keys: /^save:/,
  async read(key, save) {
    const restored = await restoreGame(key.split(':')[1] as GameId, save).catch(() => null);
    if (restored?.ok) return { entries: [[key, save]] };
    if (restored?.kind === 'dropped') return { entries: [] };
    return unsound(restored?.kind === 'newer' ? 'newer' : 'unreadable');
  },
  // Or an older backup would offer a finished game again, and that would count twice.
  merge: async (save, key) =>
    keepingOwn((await isFinished(key, save as Stored)) ? undefined : save),
};
