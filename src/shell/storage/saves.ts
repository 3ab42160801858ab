import type { GameTypes, Opened } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import { restoreGame } from '../play/referee.ts';
import { change, changeAll, insist, read } from './store.ts';
import { words } from '../language/words.ts';

type Unstamped = Opened<GameTypes>['save'];

const saveKey = (game: string): string => `save:${game}`;

/** The saves that this window has shown or written. Any other is another window's work. */
const known = new Set<string>();

function stampOf(stored: unknown): string {
  const { game, savedAt, moves } = (stored ?? {}) as Partial<Unstamped & { savedAt: number }>;
  return `${game} ${savedAt} ${moves?.length}`;
}

function isNewer(stored: unknown, version: number): boolean {
  const theirs = (stored as { version?: unknown } | undefined)?.version;
  return Number.isInteger(theirs) && Number(theirs) > version;
}

const isForeign = (stored: unknown): boolean => stored !== undefined && !known.has(stampOf(stored));

/** Reads a game's save, which this window may from then on replace. */
export async function noteSave(game: GameId): Promise<unknown> {
  const stored = await read(saveKey(game));
  known.add(stampOf(stored));
  return stored;
}

export interface Found<G extends GameTypes> {
  saved?: Opened<G>;
  /** Why a save that was there cannot be continued. */
  message?: string;
}

export async function findSave<G extends GameTypes>(game: GameId): Promise<Found<G>> {
  const stored = await noteSave(game);
  if (stored === undefined) return {};
  const restored = await restoreGame<G>(game, stored);
  if (restored.ok) return { saved: restored };
  if (restored.fault !== 'newer') {
    // Together, so that a full disk cannot remove the one without keeping the other.
    await changeAll([
      [`damaged:${game}:${Date.now()}`, () => (restored.fault === 'damaged' ? stored : undefined)],
      [saveKey(game), (now) => (isForeign(now) ? now : undefined)],
    ]);
  }
  return { message: words.unreadableSave[restored.fault](restored.reason) };
}

/**
 * Says false, and writes nothing, if another window has saved since; `overrule` writes all the same.
 * A newer release's save is never replaced.
 */
export async function keepSave(save: Unstamped, overrule: boolean): Promise<boolean> {
  const stamped = { ...save, savedAt: Date.now() };
  let clashes = false;
  known.add(stampOf(stamped));
  await change(saveKey(save.game), (stored) => {
    if (isNewer(stored, save.version)) return stored;
    clashes = isForeign(stored) && !overrule;
    return clashes ? stored : stamped;
  });
  return !clashes;
}

export const clearSave = (save: Unstamped): Promise<void> =>
  insist(saveKey(save.game), (stored) =>
    isNewer(stored, save.version) || isForeign(stored) ? stored : undefined,
  );
