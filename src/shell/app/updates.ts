import type { Workbox } from 'workbox-window';
import { notify } from '../ui/notices.tsx';
import { offers } from './offers.ts';
import { words } from '../language/words.ts';

/** A lock that every open window holds, and that the browser frees when one closes. */
const OPEN = 'sjoelbak-window';

async function takeUpdate(workbox: Workbox): Promise<void> {
  // The new release clears the old one's files, which another window may yet need.
  const held = (await navigator.locks?.query())?.held ?? [];
  if (held.filter(({ name }) => name === OPEN).length > 1) return notify(words.closeOthers);
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}

/** Workbox stops listening after one late update, so the registration itself is watched. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const workbox = new (await import('workbox-window')).Workbox('./sw.js');
  const registration = await workbox.register();
  if (!registration) return undefined;
  const offer = (): void => {
    offers.update.value =
      registration.active && registration.waiting && (() => takeUpdate(workbox));
  };
  const follow = (): void => {
    const { installing, active } = registration;
    installing?.addEventListener('statechange', () => {
      if (!active && installing.state === 'activated') notify(words.readyOffline);
      offer();
    });
  };
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
  return registration;
}

/**
 * Registers the service worker. A new release waits until the player takes it on a title card.
 * Without a service worker the app still plays; it is just not ready offline.
 */
export function watchForUpdates(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  void navigator.locks?.request(OPEN, { mode: 'shared' }, () => new Promise(() => {}));
  let registered = register().catch(() => undefined);
  // An installed app can stay open for weeks, and a first install can be cut off.
  const lookAgain = (): void => {
    if (document.hidden) return;
    registered = registered.then((known) =>
      known?.active || known?.installing
        ? known.update().then(
            () => known,
            () => known,
          )
        : register().catch(() => undefined),
    );
  };
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
}
