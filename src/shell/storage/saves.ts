import type { GameTypes, Opened } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import { versionOf } from '../../../worker/version.ts';
import { worded } from '../../../worker/wording.ts';
import { words } from '../language/words.ts';
import type { Clash, SaveSlot } from '../play/play.ts';
import { askToPersist, ifReadable, store } from './device-store.ts';

/** Each game has a save in each slot, so that starting one kind of game never costs another. */
export const SLOTS = ['solo', 'match', 'daily', 'ladder', 'link'] as const;
export type Slot = (typeof SLOTS)[number];

export const holdsSeries = (slot: Slot): boolean => slot === 'match' || slot === 'ladder';

/** A match is its company's, and every other game is one player's. */
export interface Place {
  slot: Slot;
  /** A player's id. */
  owner: string;
}

export const saveKey = (game: string, { slot, owner }: Place): string =>
  owner && slot !== 'match'
    ? `save:${game}:${slot}:${owner}`
    : `save:${game}${slot === 'solo' ? '' : `:${slot}`}`;

/** The saves that this window has shown or written, and not replaced. Any other is another window's work. */
const known = new Set<string>();

function stampOf(stored: unknown): string {
  const { game, savedAt, moves } = (stored ?? {}) as Record<string, unknown[] | undefined>;
  return `${game} ${savedAt} ${moves?.length}`;
}

const isNewer = (stored: unknown, version: number): boolean =>
  versionOf(stored, version) === 'newer';

const isForeign = (stored: unknown): boolean => stored !== undefined && !known.has(stampOf(stored));

/** The places that have a save, without a look at whether it can be continued, which takes the game's rules. */
export async function placesInUse(game: GameId): Promise<Place[]> {
  const stored = (await ifReadable(store.readAll(`save:${game}`))) ?? [];
  return stored.map(([key]) => {
    const [, , slot = 'solo', ...owner] = key.split(':');
    return { slot: slot as Slot, owner: owner.join(':') };
  });
}

export interface Found<G extends GameTypes> {
  place: Place;
  saved?: Opened<G>;
  /** Why a save that was there cannot be continued. */
  message?: string;
}

/**
 * Reads a save, which this window may from then on replace. One that it could not read, it never
 * replaces unasked. `owners` are all the ids of one player.
 */
export async function findSave<G extends GameTypes>(
  game: GameId,
  slot: Slot,
  owners: string[],
): Promise<Found<G>> {
  const keys = owners.map((owner) => saveKey(game, { slot, owner }));
  const all = await Promise.all(
    keys.map((key) => store.read(key).catch(() => store.owedUnder(key))),
  );
  const at = Math.max(
    0,
    all.findIndex((each) => each !== undefined),
  );
  const [place, stored] = [{ slot, owner: owners[at] }, all[at]];
  if (stored === undefined) return { place };
  known.add(stampOf(stored));
  const { restoreGame } = await import('../play/referee.ts');
  const restored = await restoreGame<G>(game, stored);
  if (restored.ok) return { place, saved: restored };
  if (restored.kind !== 'newer') {
    // Together, so that a full disk cannot remove the one without keeping the other.
    await store.changeAll([
      [
        `damaged:${game}:${slot}:${Date.now()}`,
        () => (restored.kind === 'damaged' ? stored : undefined),
      ],
      [keys[at], (now) => (isForeign(now) ? now : undefined)],
    ]);
  }
  return {
    place,
    message: words.unreadableSave[restored.kind](worded(words.saveFaults, restored)),
  };
}

/** Some browsers put the question to the player, so it is asked once. */
let asked = false;

/** A newer release's save is never replaced. `isResumed` says that the game has a save already. */
export function saveSlotOf<G extends GameTypes>(
  game: GameId,
  place: Place,
  isResumed: boolean,
): SaveSlot<G> {
  const key = saveKey(game, place);
  let isSaved = isResumed;
  return {
    owner: place.owner,
    async keep(save, onClash) {
      if (!asked) askToPersist();
      asked = true;
      const stamped = { ...save, savedAt: Date.now() };
      const wasSaved = isSaved;
      isSaved = true;
      let clash: Clash | false = false;
      let replaced: { savedAt?: number } | undefined;
      known.add(stampOf(stamped));
      const write = (stored: unknown, isUnread?: boolean): unknown => {
        if (isNewer(stored, save.version)) return stored;
        const isGone = wasSaved && stored === undefined && !isUnread;
        clash = onClash !== undefined && (isGone ? 'ended' : isForeign(stored) && 'saved');
        replaced = clash ? undefined : (stored as typeof replaced);
        return clash ? stored : stamped;
      };
      const tell = (): void => (clash ? onClash?.(clash) : undefined);
      if (!(await store.change(key, write, tell))) return;
      tell();
      // Or each move would leave a stamp in memory. One of the same instant may still be on its way.
      if ((replaced?.savedAt ?? Infinity) < stamped.savedAt) known.delete(stampOf(replaced));
    },
    async clear({ version }) {
      isSaved = false;
      await store.change(key, (stored) =>
        isNewer(stored, version) || isForeign(stored) ? stored : undefined,
      );
    },
  };
}
