import { showFailureCard, watchChunks } from '../cards/failure.tsx';
import { readAddress } from './address.ts';
import { arrive, watchAddress } from './back.ts';
import type { Listing } from './contract.ts';
import { watchDevices } from '../ui/devices.ts';
import { ignoreDoubleTaps } from '../ui/double-tap.ts';
import { el } from '../ui/dom.ts';
import { followHandedness } from '../ui/handedness.ts';
import { applyLanguage, watchLanguage } from '../language/language-choice.ts';
import { whileWorking } from '../ui/progress.ts';
import { words } from '../language/words.ts';
import { frontOf, lastView } from './last-view.ts';
import { watchForInstall } from './offers.ts';
import { lockOrientation, needsLandscape } from './orientation.ts';
import { pause } from '../play/pause.ts';
import { loadSettings } from '../storage/settings.ts';
import { onceReadable } from '../storage/device-store.ts';
import { listenForGestures } from '../ui/studio.ts';
import { layTable } from '../ui/wood.ts';
import { watchZoom } from './zoom.ts';

/** Opens the page that the address names, now and whenever the address changes, once storage is `ready`. */
export async function startRouter(shelf: Listing[], ready: Promise<void>): Promise<void> {
  watchChunks();
  watchForInstall();
  watchDevices();
  watchZoom();
  ignoreDoubleTaps();
  listenForGestures();
  document.addEventListener('visibilitychange', () => pause.set('hidden', document.hidden));
  layTable(document.body.appendChild(el('div', { class: 'table' })));
  const settings = ready.then(loadSettings).then(applyLanguage).then(followHandedness);

  let leaving = new AbortController();
  const follow = async (): Promise<void> => {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const asked = readAddress(location.hash);
    const known = shelf.find(({ route }) => route === asked.route);
    // A failure is told below.
    if (!known) await settings.catch(() => {});
    if (signal.aborted) return;
    const listing = known ?? frontOf(shelf);
    const { route, game } = listing;
    const link = known ? asked.link : '';
    const home = arrive(link ? `#/${route}/${link}` : `#/${route}`, game ? route : null);
    // Android holds every page of an installed app to the manifest's landscape, unless it asks.
    if (!needsLandscape(listing)) lockOrientation('any', signal);
    const open = async (): Promise<void> => {
      // The settings are awaited either way, so that a failure is told in the player's language.
      const page = await listing.load().finally(() => settings);
      if (signal.aborted) return;
      document.title = listing.title;
      await page({ listing, shelf, link, home: `#/${home || lastView.get()}`, signal });
    };
    try {
      await whileWorking(words.working, open, signal);
    } catch (error) {
      showFailureCard(error, signal);
      onceReadable(follow, signal);
    }
  };
  watchAddress(follow);
  watchLanguage(follow);
  await follow();
}
