import type { Searches } from '../../../worker/search.worker.ts';
import { WorkerClient } from './worker-client.ts';

/** Long enough for the deepest search on a slow tablet. */
const DEADLINE_MS = 12_000;

/** A search worker. It is started by the first call, so a solo game never loads it early. */
export const newSearcher = (): WorkerClient<Searches> =>
  new WorkerClient<Searches>(
    () =>
      new Worker(new URL('../../../worker/search.worker.ts', import.meta.url), { type: 'module' }),
    DEADLINE_MS,
  );

export const searcher = newSearcher();
