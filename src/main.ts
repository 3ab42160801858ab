import { h } from 'preact';
import { emptyFormerStore } from './backup/former-store.ts';
import { CATALOGUE } from './catalogue.ts';
import { migrate } from './migrations/index.ts';
import { loadPlayers } from './results/device.ts';
import { startRouter } from './shell/app/router.ts';
import { watchForUpdates } from './shell/app/updates.ts';
import { ifReadable, onceReadable, store } from './shell/storage/device-store.ts';
import { mount } from './shell/ui/mount.ts';

async function openStore(): Promise<void> {
  await emptyFormerStore();
  // It has no words, because the language is among what is still to be read.
  const busy = h('progress', { class: 'upgrading', 'aria-label': 'Sjoelbak' });
  const done = new AbortController();
  const isUpgraded = await ifReadable(
    migrate(store, () => mount(busy, document.body, done.signal)),
  );
  done.abort();
  // A page that opened meanwhile has not seen what an earlier release left.
  if (isUpgraded === undefined)
    onceReadable(async () => (await ifReadable(migrate(store))) && location.reload());
  await loadPlayers();
}

void startRouter(CATALOGUE, openStore()).then(watchForUpdates);
