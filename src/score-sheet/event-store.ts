// The club and the events on this device. A change counts only once it is stored.
import { signal } from '@preact/signals';
import { fault } from '../../worker/contract.ts';
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { Stored, Writes } from '../../worker/score-sheet/kept.ts';
import { isSame } from '../../worker/score-sheet/same.ts';
import type { Direction } from '../../worker/score-sheet/undo.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { queue } from '../shell/storage/queue.ts';
import type { Steps } from './undo.ts';

/** Gives what must be written over what is stored. It is asked again if another window was first. */
export type WorkOut<Refusal = ChangeFault> = (stored: Stored) => Promise<Changed | Refusal>;

export interface Dependencies {
  store: Pick<Store, 'readAll' | 'changeAll'>;
  steps: Steps;
  workOut(change: Change, stored: Stored): Promise<Changed | ChangeFault>;
  onWritten?(): void;
}

export class EventStore {
  /** As it was last read or written, and never ahead of that. */
  readonly stored = signal<Stored>({});
  readonly steps: Steps;
  readonly #uses: Dependencies;
  readonly #inTurn = queue();
  #underWay = 0;

  constructor(dependencies: Dependencies) {
    this.#uses = dependencies;
    this.steps = dependencies.steps;
  }

  /** Whether a change is on its way to the store. */
  get isBusy(): boolean {
    return this.#underWay > 0;
  }

  /** What has not changed stays the same object, so nothing is worked out again from it. */
  async #read(): Promise<void> {
    const found = await Promise.all(
      ['event:', 'club', 'score-sheet'].map((key) => this.#uses.store.readAll(key)),
    );
    const old = this.stored.peek();
    const now = Object.fromEntries(
      found.flat().map(([key, kept]) => [key, isSame(kept, old[key]) ? old[key] : kept]),
    );
    if (!isSame(now, old)) this.stored.value = now;
  }

  /** Rejects if storage cannot be read. */
  load(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Reads what is stored, between two changes. */
  look<Seen>(at: (stored: Stored) => Seen): Promise<Seen> {
    return this.#inTurn(async () => at(this.stored.peek()));
  }

  /** All or nothing, and only over what the change was made on. */
  async #write(writes: Writes): Promise<'written' | 'stale' | 'failed'> {
    const old = this.stored.peek();
    let isStale = false;
    const changes: Changes = writes.map(([key, kept]) => [
      key,
      (found) => {
        isStale ||= !isSame(found, old[key]);
        // Throwing calls off the whole transaction.
        if (isStale) throw new Error('Another window has changed it.');
        return kept;
      },
    ]);
    if (!(await this.#uses.store.changeAll(changes))) return isStale ? 'stale' : 'failed';
    this.stored.value = { ...old, ...Object.fromEntries(writes) };
    this.#uses.onWritten?.();
    return 'written';
  }

  async #make<Refusal extends { ok: false }>(
    workOut: WorkOut<Refusal>,
  ): Promise<Changed | Refusal | ChangeFault> {
    for (;;) {
      const made = await workOut(this.stored.peek());
      if (!made.ok) return made;
      const outcome = await this.#write(made.writes);
      if (outcome === 'written') return made;
      const isRead =
        outcome === 'stale' &&
        (await this.#read().then(
          () => true,
          () => false,
        ));
      if (!isRead) return fault('notStored');
    }
  }

  #counted<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#underWay++;
    return this.#inTurn(work).finally(() => this.#underWay--);
  }

  /** `label` says what it was, for Undo. What came from another screen has none, and is no step. */
  apply<Refusal extends { ok: false }>(
    workOut: WorkOut<Refusal>,
    label: string | null,
  ): Promise<Changed | Refusal | ChangeFault> {
    return this.#counted(async () => {
      const made = await this.#make(workOut);
      if (made.ok && label !== null && made.differences.length > 0)
        this.steps.add({ label, differences: made.differences });
      return made;
    });
  }

  change(change: Change, label: string | null): Promise<Changed | ChangeFault> {
    return this.apply((stored) => this.#uses.workOut(change, stored), label);
  }

  /** Undoes or redoes the last step, of one event or of any. Gives its label, if there is one. */
  step(direction: Direction, keys?: string[]): Promise<string | ChangeFault | undefined> {
    return this.#counted(async () => {
      const step = this.steps.last(direction, keys);
      if (!step) return undefined;
      const change = { kind: direction, differences: step.differences };
      const made = await this.#make((stored) => this.#uses.workOut(change, stored));
      if (made.ok) this.steps.put(step, direction === 'undo' ? 'redo' : 'undo');
      else if (made.code !== 'notStored') this.steps.drop(step);
      return made.ok ? step.label : made;
    });
  }
}
