// Devices in Node, whose workers answer in this thread.
import { expose } from 'comlink';
import { afterAll, beforeAll, vi } from 'vitest';
import { writeBackup } from '../../../src/backup/file.ts';
import { restoreBackup } from '../../../src/backup/restore.ts';
import { migrate } from '../../../src/migrations/index.ts';
import { Players } from '../../../src/results/players.ts';
import { store as appsStore } from '../../../src/shell/storage/device-store.ts';
import { Store } from '../../../src/shell/storage/store.ts';
import { loadRules, referee } from '../../../worker/referee.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Disk } from '../shell/storage/disk.ts';

const rules = { restore: (game, save) => loadRules(game).then(() => referee.restore(game, save)) };

function Worker(url) {
  const { port1, port2 } = new MessageChannel();
  expose(String(url).includes('sheet') ? sheetApi : rules, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

/** The score sheet looks for its events in the app's own store, which is empty here. */
export function useWorkers() {
  beforeAll(() => {
    vi.stubGlobal('Worker', Worker);
    vi.spyOn(appsStore, 'read').mockResolvedValue(undefined);
  });
  afterAll(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
}

export function diskWith(parts = {}) {
  return Object.assign(new Disk(), { stored: new Map(Object.entries(structuredClone(parts))) });
}

/** One window of the app, before it has started. Two that share a connection share a disk. */
export function windowOn(disk, connection = disk.connect()) {
  const store = new Store(connection, () => {});
  const players = new Players(store);
  const backup = async () => (await writeBackup(await store.readAll())).text;
  async function restore(text) {
    const restored = await restoreBackup(store, text);
    await players.load();
    return restored;
  }
  return { disk, store, players, backup, restore };
}

export async function started(parts) {
  const device = windowOn(diskWith(parts));
  await migrate(device.store);
  await device.players.load();
  return device;
}

export const contentOf = ({ disk }) => Object.fromEntries(disk.stored);

export const fileOf = (parts, version = 2) =>
  JSON.stringify({ backupOf: 'sjoelbak', version, parts });
