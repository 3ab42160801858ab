// The page's side of the sheet's worker.
import type { Clerk } from '../../worker/score-sheet/clerk.ts';
import { notify } from '../shell/ui/notices.ts';
import { WorkerClient } from '../shell/play/worker-client.ts';
import { isUnreadable } from '../shell/storage/store.ts';
import { Courier } from './courier.ts';
import { words } from './words.ts';

/** Long enough for the largest file on a slow phone. */
const DEADLINE_MS = 20_000;

export const clerk = new WorkerClient<Clerk>(
  () =>
    new Worker(new URL('../../worker/score-sheet/sheet.worker.ts', import.meta.url), {
      type: 'module',
    }),
  DEADLINE_MS,
);

export const courier = new Courier(clerk);

export function orSay(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(isUnreadable(error) ? words.unreadable : words.failed));
}
