import { CATALOGUE } from './catalogue.ts';
import { openShelf } from './shell/app/router.ts';
import { watchForUpdates } from './shell/app/updates.ts';

// Without a service worker the app still plays; it is just not ready offline.
void openShelf(CATALOGUE).then(() => watchForUpdates().catch(() => {}));
