// The players of the frozen device, as the app's own.
import { afterAll, beforeEach, vi } from 'vitest';
import { players } from '../../../../src/results/device.ts';
import { store } from '../../../../src/shell/storage/device-store.ts';
import released from '../../../fixtures/device/store.json';

export const FAMILY = released.roster.players.map((each) => ({
  ...each,
  id: each.name.toLowerCase(),
}));

export async function loadRoster(all = FAMILY, current = 'anna') {
  const read = vi.spyOn(store, 'read');
  read.mockResolvedValue({ version: 2, players: all, unnamed: '', current });
  await players.load();
  read.mockRestore();
}

/** Test files share their modules, so it leaves the roster empty. */
export function useFamily() {
  beforeEach(() => loadRoster());
  afterAll(() => loadRoster([], ''));
}
