import { emptyFormerStore } from './backup/former-store.ts';
import { CATALOGUE } from './catalogue.ts';
import { loadRoster } from './results/roster.ts';
import { startRouter } from './shell/app/router.ts';
import { watchForUpdates } from './shell/app/updates.ts';

void startRouter(CATALOGUE, emptyFormerStore().then(loadRoster)).then(watchForUpdates);
