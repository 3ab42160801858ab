import { emptyFormerStore } from './backup/former-store.ts';
import { CATALOGUE } from './catalogue.ts';
import { migrate } from './migrations/index.ts';
import { loadPlayers } from './results/device.ts';
import { startRouter } from './shell/app/router.ts';
import { watchForUpdates } from './shell/app/updates.ts';
import { ifReadable, onceReadable, store } from './shell/storage/device-store.ts';

async function openStore(): Promise<void> {
  await emptyFormerStore();
  // A page that opened meanwhile has not seen what an earlier release left.
  if ((await ifReadable(migrate(store))) === undefined)
    onceReadable(async () => (await ifReadable(migrate(store))) && location.reload());
  await loadPlayers();
}

void startRouter(CATALOGUE, openStore()).then(watchForUpdates);
