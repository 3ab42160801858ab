import { notify } from './notices.ts';
import { offers } from './offers.ts';
import { words } from './words.ts';

/** Registers the service worker. A new release waits until the player takes it on a title card. */
export async function watchForUpdates(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('activated', ({ isUpdate, isExternal }) => {
    if (!isUpdate && !isExternal) notify(words.readyOffline);
  });
  workbox.addEventListener('waiting', () => {
    offers.set('update', () => {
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
