import type { Store } from '../shell/storage/store.ts';

/** What follows a view's route in the address of a finished game. */
export const PLAYED = 'played/';
export const LAST_GAME = 'last-game';

/** The id of the game that the last result card was about. */
export async function lastGame(store: Store): Promise<string | null> {
  const id = await store.read(LAST_GAME);
  return typeof id === 'string' ? id : null;
}
