import { faultWords } from '../language/fault-words.ts';
import { notify } from '../ui/notices.ts';
import { offers } from './offers.ts';
import { words } from '../language/words.ts';

/** A lock that every open window holds, and that the browser frees when one closes. */
const OPEN = 'sjoelbak-window';

/** Registers the service worker. A new release waits until the player takes it on a title card. */
export async function watchForUpdates(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  void navigator.locks?.request(OPEN, { mode: 'shared' }, () => new Promise(() => {}));
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('activated', ({ isUpdate, isExternal }) => {
    if (!isUpdate && !isExternal) notify(words.readyOffline);
  });
  workbox.addEventListener('waiting', () => {
    offers.set('update', async () => {
      // The new release clears the old one's files, which another window may yet need.
      const held = (await navigator.locks?.query())?.held ?? [];
      if (held.filter(({ name }) => name === OPEN).length > 1)
        return notify(faultWords.closeOthers);
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    });
  });
  await workbox.register();
  // An installed app can stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
  });
}
