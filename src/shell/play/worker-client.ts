import { wrap, type Remote } from 'comlink';
import type { Failure } from '../../../worker/contract.ts';

const failure = (cause: Failure): Error => new Error(cause);

/** Calls a worker through Comlink. A call to a dead worker never settles, so each has a deadline. */
export class WorkerClient<Api> {
  readonly #spawn: () => Worker;
  readonly #deadline: number;
  #running: { worker: Worker; api: Remote<Api>; died: AbortController } | null = null;
  #cancellations = 0;

  /** `deadline` is in ms. */
  constructor(spawn: () => Worker, deadline: number) {
    this.#spawn = spawn;
    this.#deadline = deadline;
  }

  /** Tries once more on a new worker, with more patience. No worker has the only copy of anything, so that is safe. */
  async call<Result>(ask: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const cancellations = this.#cancellations;
    try {
      return await this.#attempt(ask, this.#deadline);
    } catch (error) {
      if (cancellations !== this.#cancellations) throw error;
      return await this.#attempt(ask, 5 * this.#deadline);
    }
  }

  /** Ends the worker. Every call under way rejects, and is not tried again. */
  cancel(): void {
    this.#cancellations++;
    this.#running?.died.abort(new Error('The work was cancelled.'));
  }

  #attempt<Result>(ask: (api: Remote<Api>) => Promise<Result>, deadline: number): Promise<Result> {
    if (!this.#running || this.#running.died.signal.aborted) {
      const worker = this.#spawn();
      const died = new AbortController();
      worker.addEventListener('error', () => died.abort(failure('load')));
      died.signal.addEventListener('abort', () => worker.terminate());
      this.#running = { worker, api: wrap<Api>(worker), died };
    }
    const { api, died } = this.#running;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => died.abort(failure('silent')), deadline);
      const onDeath = (): void => reject(died.signal.reason);
      died.signal.addEventListener('abort', onDeath);
      ask(api)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          died.signal.removeEventListener('abort', onDeath);
        });
    });
  }
}
