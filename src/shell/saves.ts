import type { GameTypes, Opened, Save } from '../../worker/contract.ts';
import type { GameId } from '../../worker/games.ts';
import { restoreGame } from './referee.ts';
import { change, read, remove, write } from './store.ts';
import { words } from './words.ts';

const keyOf = (game: string): string => `save:${game}`;

function isNewer(stored: unknown, version: number): boolean {
  const theirs = (stored as { version?: unknown } | undefined)?.version;
  return Number.isInteger(theirs) && Number(theirs) > version;
}

export interface Found<G extends GameTypes> {
  saved?: Opened<G>;
  /** Why a save that was there cannot be continued. */
  message?: string;
}

export async function findSave<G extends GameTypes>(game: GameId): Promise<Found<G>> {
  const stored = await read(keyOf(game));
  if (stored === undefined) return {};
  const restored = await restoreGame<G>(game, stored);
  if (restored.ok) return { saved: restored };
  if (restored.fault === 'damaged') await write(`damaged:${game}:${Date.now()}`, stored);
  if (restored.fault !== 'newer') await remove(keyOf(game));
  return { message: words.unreadableSave[restored.fault](restored.reason) };
}

/** A newer release's save is never replaced or cleared. */
function replace(save: Omit<Save<GameTypes>, 'savedAt'>, next: unknown): Promise<void> {
  return change(keyOf(save.game), (stored) => (isNewer(stored, save.version) ? stored : next));
}

export const keepSave = (save: Omit<Save<GameTypes>, 'savedAt'>): Promise<void> =>
  replace(save, { ...save, savedAt: Date.now() });

export const clearSave = (save: Omit<Save<GameTypes>, 'savedAt'>): Promise<void> =>
  replace(save, undefined);
