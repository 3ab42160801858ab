import { emptyFormerStore } from './backup/former-store.ts';
import { CATALOGUE } from './catalogue.ts';
import { startRouter } from './shell/app/router.ts';
import { watchForUpdates } from './shell/app/updates.ts';

// Without a service worker the app still plays; it is just not ready offline.
void startRouter(CATALOGUE, emptyFormerStore()).then(() => watchForUpdates().catch(() => {}));
