// The page's side of the sheet's worker.
import { proxy } from 'comlink';
import type { Tell } from '../../worker/progress.ts';
import type { SheetApi } from '../../worker/score-sheet/sheet-api.ts';
import { notify } from '../shell/ui/notices.tsx';
import { WorkerClient } from '../shell/play/worker-client.ts';
import { isUnreadable } from '../shell/storage/store.ts';
import { words } from './words.ts';

/** Long enough for the largest file on a slow phone. */
const DEADLINE_MS = 20_000;

export const sheetWorker = new WorkerClient<SheetApi>(
  () =>
    new Worker(new URL('../../worker/score-sheet/sheet.worker.ts', import.meta.url), {
      type: 'module',
    }),
  DEADLINE_MS,
);

/** A `tell` that the worker can call. What it returns could not be sent back. */
export const fromWorker = (tell: Tell): Tell => proxy((share: number) => void tell(share));

export function orSay(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(isUnreadable(error) ? words.unreadable : words.failed));
}
