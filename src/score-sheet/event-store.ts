// The events on this device. The worker works out each change, and it counts only once it is stored.
import { fault } from '../../worker/contract.ts';
import type { Tell } from '../../worker/progress.ts';
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { Stored, Writes } from '../../worker/score-sheet/event/binder.ts';
import { isSameKept } from '../../worker/score-sheet/kept.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { queue } from '../shell/storage/queue.ts';
import type { Direction, Steps } from './undo.ts';

export interface Dependencies {
  store: Pick<Store, 'readAll' | 'changeAll'>;
  steps: Steps;
  workOut(change: Change, stored: Stored, tell?: Tell): Promise<Changed | ChangeFault>;
  /** Called after each read and each write. The next waits for it. */
  show(isWritten: boolean): Promise<void>;
}

export class EventStore {
  /** As it was last read or written, and never ahead of that. */
  stored: Stored = {};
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

  async #read(): Promise<void> {
    const found = await Promise.all(
      ['event:', 'club', 'score-sheet'].map((key) => this.#uses.store.readAll(key)),
    );
    this.stored = Object.fromEntries(found.flat());
  }

  /** Rejects if storage cannot be read. */
  load(): Promise<void> {
    return this.#inTurn(() => this.#read().then(() => this.#uses.show(false)));
  }

  /** Reads what is stored, between two changes. */
  look<Seen>(at: (stored: Stored) => Promise<Seen>): Promise<Seen> {
    return this.#inTurn(() => at(this.stored));
  }

  /** All or nothing, and only over what the change was made on. */
  async #write(writes: Writes): Promise<'written' | 'stale' | 'failed'> {
    let isStale = false;
    const changes: Changes = writes.map(([key, kept]) => [
      key,
      (found) => {
        isStale ||= !isSameKept(found, this.stored[key]);
        // Throwing calls off the whole transaction.
        if (isStale) throw new Error('Another window has changed it.');
        return kept;
      },
    ]);
    if (!(await this.#uses.store.changeAll(changes))) return isStale ? 'stale' : 'failed';
    const all = Object.entries({ ...this.stored, ...Object.fromEntries(writes) });
    this.stored = Object.fromEntries(all.filter(([, kept]) => kept !== undefined));
    return 'written';
  }

  /** If another window got there first, the change is made anew. */
  async #make(change: Change, tell?: Tell): Promise<Changed | ChangeFault> {
    for (;;) {
      const made = await this.#uses.workOut(change, this.stored, tell);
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

  /** What is stored must not be reported as failed because it could not be shown. */
  #show({ ok }: Changed | ChangeFault): Promise<void> {
    return this.#uses.show(ok).catch(() => {});
  }

  /**
   * `label` says what it was, for Undo. What came from another screen has none, and is no step.
   * `tell` hears how far the worker is, before anything is stored.
   */
  change(
    change: Change,
    label: string | null,
    onKey?: (key: string) => void,
    tell?: Tell,
  ): Promise<Changed | ChangeFault> {
    return this.#counted(async () => {
      const made = await this.#make(change, tell);
      if (made.ok) {
        const { key, differences } = made;
        if (label !== null && differences.length > 0) this.steps.add({ label, differences });
        onKey?.(key);
      }
      await this.#show(made);
      return made;
    });
  }

  /** Undoes or redoes the last step, of one event or of any. Gives its label, if there is one. */
  step(direction: Direction, key?: string): Promise<string | ChangeFault | undefined> {
    return this.#counted(async () => {
      const step = this.steps.last(direction, key);
      if (!step) return undefined;
      const made = await this.#make({ kind: direction, differences: step.differences });
      if (made.ok) this.steps.put(step, direction === 'undo' ? 'redo' : 'undo');
      else if (made.code !== 'notStored') this.steps.drop(step);
      await this.#show(made);
      return made.ok ? step.label : made;
    });
  }
}
