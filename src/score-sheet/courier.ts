// Carries one event to the worker and back, without copying what the other side has.
import type { Remote } from 'comlink';
import type { Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { Clerk } from '../../worker/score-sheet/clerk.ts';
import type { KeptEvent } from '../../worker/score-sheet/event/event.ts';
import type { EditChange, Parcel } from '../../worker/score-sheet/parcel.ts';
import type { Splice } from '../../worker/score-sheet/splice.ts';
import type { WorkerClient } from '../shell/play/worker-client.ts';

export const spliced = (was: string, { ends: [start, end], middle }: Splice): string =>
  was.slice(0, start) + middle + was.slice(was.length - end);

export class Courier {
  readonly #clerk: WorkerClient<Clerk>;
  #stamps = 0;
  /** What the worker should have. */
  #sent: Parcel | undefined;

  constructor(clerk: WorkerClient<Clerk>) {
    this.#clerk = clerk;
  }

  call<Result>(
    key: string,
    kept: unknown,
    ask: (api: Remote<Clerk>, parcel: Parcel) => Promise<Result>,
  ): Promise<Result> {
    const known = this.#sent?.key === key && this.#sent.kept === kept ? this.#sent : undefined;
    const whole = (this.#sent = known ?? { key, stamp: ++this.#stamps, kept });
    let tries = 0;
    // If the worker does not have it after all, the second try brings it.
    return this.#clerk.call(async (api) =>
      ask(api, known && tries++ === 0 ? { key, stamp: whole.stamp } : whole),
    );
  }

  async edit(was: unknown, change: EditChange, now: number): Promise<Changed | ChangeFault> {
    const [{ key }, stamp] = [change, ++this.#stamps];
    const made = await this.call(key, was, async (api, parcel) =>
      api.edit(parcel, change, now, stamp),
    );
    if (!made.ok) return made;
    const { head, games, ...outcome } = made;
    const kept = { ...head, games: spliced((was as KeptEvent).games, games) };
    this.#sent = { key, stamp, kept };
    return { ...outcome, writes: [[key, kept]] };
  }
}
