// The club and the events on this device. A change counts only once it is stored.
import { signal, type Signal } from '@preact/signals';
import { fault } from '../../worker/contract.ts';
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { ClubEvent } from '../../worker/score-sheet/event/types.ts';
import type { Stored } from '../../worker/score-sheet/kept.ts';
import { isSame, replacing } from '../../worker/score-sheet/same.ts';
import { Sheet } from '../../worker/score-sheet/sheet.ts';
import type { Direction } from '../../worker/score-sheet/undo.ts';
import { queue } from '../shell/storage/queue.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { within, type Step } from './steps.ts';

/** Gives what must be written over what is stored. It is asked again if another window was first. */
type WorkOut<Refusal> = (stored: Stored) => Promise<Changed | Refusal>;

interface Dependencies {
  store: Pick<Store, 'readAll' | 'changeAll'>;
  steps: Signal<Step[]>;
  workOut(change: Change, stored: Stored): Promise<Changed | ChangeFault>;
  onWritten?(): void;
}

export class EventStore {
  /** As it was last read or written, and never ahead of that. */
  readonly stored = signal<Stored>({});
  /** How many changes are on their way to the store. */
  underWay = 0;
  readonly #uses: Dependencies;
  readonly #inTurn = queue();

  constructor(dependencies: Dependencies) {
    this.#uses = dependencies;
  }

  /** Null if it is not on this device, was removed, or cannot be read. */
  at(key: string): ClubEvent | null {
    const event = new Sheet(this.stored.value).event(key);
    return event?.isRemoved ? null : event;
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

  async #make<Refusal extends { ok: false }>(
    workOut: WorkOut<Refusal>,
  ): Promise<Changed | Refusal | ChangeFault> {
    const old = this.stored.peek();
    const made = await workOut(old);
    if (!made.ok) return made;
    const changes: Changes = made.writes.map(([key, kept]) => [key, replacing(old[key], kept)]);
    if (await this.#uses.store.changeAll(changes)) {
      this.stored.value = { ...old, ...Object.fromEntries(made.writes) };
      this.#uses.onWritten?.();
      return made;
    }
    await this.#read().catch(() => {});
    return this.stored.peek() === old ? fault('notStored') : this.#make(workOut);
  }

  #counted<Result>(work: () => Promise<Result>): Promise<Result> {
    this.underWay++;
    return this.#inTurn(work).finally(() => this.underWay--);
  }

  /** `label` says what it was, for Undo. What came from another screen has none, and is no step. */
  apply<Refusal extends { ok: false }>(
    workOut: WorkOut<Refusal>,
    label: string | null,
  ): Promise<Changed | Refusal | ChangeFault> {
    return this.#counted(async () => {
      const [made, { steps }] = [await this.#make(workOut), this.#uses];
      if (!made.ok || label === null || made.differences.length === 0) return made;
      const done = within(steps.value.filter(({ next }) => next === 'undo'));
      steps.value = [...done, { label, differences: made.differences, next: 'undo' }];
      return made;
    });
  }

  change(change: Change, label: string | null): Promise<Changed | ChangeFault> {
    return this.apply((stored) => this.#uses.workOut(change, stored), label);
  }

  /** With `keys`, the last that touched one of them. */
  lastStep(direction: Direction, keys?: string[]): Step | undefined {
    return this.#uses.steps.value.findLast(
      ({ next, differences }) =>
        next === direction && differences.some(({ key }) => keys?.includes(key) ?? true),
    );
  }

  /** Undoes or redoes the last step. Gives its label, if there is one. One that is refused is forgotten. */
  step(direction: Direction, keys?: string[]): Promise<string | ChangeFault | undefined> {
    return this.#counted(async () => {
      const [step, { steps, workOut }] = [this.lastStep(direction, keys), this.#uses];
      if (!step) return undefined;
      const change = { kind: direction, differences: step.differences };
      const made = await this.#make((stored) => workOut(change, stored));
      if (!made.ok && made.code === 'notStored') return made;
      const next = direction === 'undo' ? 'redo' : 'undo';
      const others = steps.value.filter((each) => each !== step);
      steps.value = made.ok
        ? [...others, { ...step, differences: made.differences, next }]
        : others;
      return made.ok ? step.label : fault(made.code, step.label);
    });
  }
}
