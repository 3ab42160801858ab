// How each part of a backup joins what this device has. All are checked before any is written.
import type { GameId } from '../../worker/games.ts';
import { clerk } from '../score-sheet/clerk.ts';
import { gamesIn, isFinishedGame, withGames } from '../results/history.ts';
import { restoreGame } from '../shell/play/referee.ts';
import type { Change } from '../shell/storage/ledger.ts';
import { store } from '../shell/storage/store.ts';
import { isRecord } from './file.ts';

const higher =
  (brought: Record<string, unknown>): Change =>
  (own) => {
    const kept = isRecord(own) ? own : {};
    const better = Object.entries(brought).filter(
      ([record, score]) => !(Number(kept[record]) >= Number(score)),
    );
    return { ...kept, ...Object.fromEntries(better) };
  };

async function sheetWith(brought: unknown): Promise<Change | null> {
  const own = await store.read('score-sheet');
  const merged = await clerk.call(async (api) => api.merge(own, brought));
  return (
    merged &&
    ((now) => {
      // Throwing calls off the whole transaction.
      if (JSON.stringify(now) !== JSON.stringify(own))
        throw new Error('The sheet changed meanwhile.');
      return merged;
    })
  );
}

/** Null for a part that cannot be read. */
export async function changeFor(key: string, brought: unknown): Promise<Change | null> {
  if (!isRecord(brought)) return null;
  if (key.startsWith('save:')) {
    const restored = await restoreGame(key.split(':')[1] as GameId, brought).catch(() => null);
    if (restored?.ok) return (own) => own ?? brought;
    return restored?.fault === 'dropped' ? (own) => own : null;
  }
  if (key.startsWith('best:'))
    return Object.values(brought).every(Number.isInteger) ? higher(brought) : null;
  if (key === 'score-sheet') return sheetWith(brought);
  if (key === 'history') {
    const games = gamesIn(brought);
    return games?.every(isFinishedGame) && gamesIn(await store.read(key)) ? withGames(games) : null;
  }
  // The settings and the last match's set-up, whose readers pass over anything that they do not know.
  return (own) => ({ ...(isRecord(own) ? own : {}), ...brought });
}
