import { onceReadable, store } from '../shell/storage/device-store.ts';
import type { Store } from '../shell/storage/store.ts';
import { Players } from './players.ts';

/** All that results are kept in and read from. */
export interface Device {
  store: Store;
  players: Players;
}

export const players = new Players(store);
export const device: Device = { store, players };

/** Another window may have changed them. */
export const loadPlayers = (): Promise<void> =>
  players.load().catch(() => onceReadable(loadPlayers));
