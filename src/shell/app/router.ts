import { showFailureCard } from '../cards/failure.ts';
import type { Listing } from './contract.ts';
import { watchDevices } from '../ui/devices.ts';
import { ignoreDoubleTaps } from '../ui/double-tap.ts';
import { el } from '../ui/dom.ts';
import { followHandedness } from '../ui/handedness.ts';
import { applyLanguage, watchLanguage } from '../language/language-choice.ts';
import { watchForInstall } from './offers.ts';
import { pause } from '../play/pause.ts';
import { loadSettings } from '../storage/settings.ts';
import { listenForGestures } from '../ui/sound.ts';
import { layTable } from '../ui/wood.ts';
import { watchZoom } from './zoom.ts';

/** Opens the page that the address names, now and whenever the address changes, once storage is `ready`. */
export async function startRouter(shelf: Listing[], ready: Promise<void>): Promise<void> {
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
    const [, asked, ...rest] = location.hash.split('/');
    const known = shelf.find(({ route }) => route === asked);
    const listing = known ?? shelf[0];
    if (!known) history.replaceState(null, '', `#/${listing.route}`);
    try {
      const [page] = await Promise.all([listing.load(), settings]);
      if (signal.aborted) return;
      document.title = listing.title;
      await page({ listing, shelf, link: known ? rest.join('/') : '', signal });
    } catch (error) {
      showFailureCard(error, signal);
    }
  };
  addEventListener('hashchange', follow);
  watchLanguage(follow);
  await follow();
}
