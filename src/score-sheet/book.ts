// The events on this device. The worker works out each change, and this keeps the result.
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { Stored, Writes } from '../../worker/score-sheet/event/binder.ts';
import { isSameKept } from '../../worker/score-sheet/kept.ts';
import type { EditChange } from '../../worker/score-sheet/parcel.ts';
import type { Changes } from '../shell/storage/ledger.ts';
import { queue } from '../shell/storage/queue.ts';
import { askToPersist, store } from '../shell/storage/store.ts';
import { clerk, courier, orSay } from './clerk.ts';
import { Steps, type Direction, type Step } from './undo.ts';

const WRITE_WITHIN_MS = 200;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const isScore = (change: Change): change is EditChange =>
  change.kind === 'edit' && change.edit.kind === 'score';

/** The worker gets a copy, so the commonest changes bring only their own event or day. */
function workOut(change: Change, stored: Stored): Promise<Changed | ChangeFault> {
  if (isScore(change)) return courier.edit(stored[change.key], change, Date.now());
  const start = change.kind === 'add' ? `event:${change.game.date}` : '';
  const concerned = Object.entries(stored).filter(([key]) => key.startsWith(start));
  return clerk.call(async (api) => api.change(Object.fromEntries(concerned), change, Date.now()));
}

class Book {
  /** For the worker to read. It runs ahead of the store if saving fails. */
  stored: Stored = {};
  readonly steps = new Steps();
  readonly #inTurn = queue();
  readonly #windows = new BroadcastChannel('sjoelbak-events');
  #show: (() => Promise<void>) | undefined;
  /** Changes that are on their way to the store. */
  #underWay = 0;

  constructor() {
    addEventListener('beforeunload', (event) => this.#underWay > 0 && event.preventDefault());
    this.#windows.addEventListener('message', () => this.#catchUp());
    document.addEventListener('visibilitychange', () => document.hidden || this.#catchUp());
  }

  /** Calls `show` now, and after every change here or in another window, until the page is left. */
  async watch(show: () => Promise<void>, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.#show = show;
    signal.addEventListener('abort', () => this.#show === show && (this.#show = undefined));
    await this.load();
  }

  #tellOthers(): void {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
    this.#windows.postMessage(null);
  }

  #catchUp(): void {
    if (this.#show) orSay(this.load());
  }

  async #read(): Promise<void> {
    const found = await Promise.all(
      ['event:', 'club', 'score-sheet'].map((key) => store.readAll(key)),
    );
    if (found.every((each) => each !== undefined)) this.stored = Object.fromEntries(found.flat());
  }

  load(): Promise<void> {
    return this.#inTurn(() => this.#read().then(this.#show));
  }

  /** For when the page wants to see something else of the same. */
  showAgain(): void {
    orSay(this.#inTurn(async () => this.#show?.()));
  }

  /** Writes only over what the change was made on, and says if it could. `onLost` is for a late clash. */
  async #write(writes: Writes, before: Stored, onLost: () => void): Promise<boolean> {
    const clashes = new Set<string>();
    const checks: Changes = writes.map(([key]) => [
      key,
      (found) => {
        clashes[found === undefined || isSameKept(found, before[key]) ? 'delete' : 'add'](key);
        return found;
      },
    ]);
    const puts: Changes = writes.map(([key, kept]) => [
      key,
      (found) => (clashes.size > 0 ? found : kept),
    ]);
    let isCounted = false;
    // Storage that comes back may hold another event than the one that it seemed to.
    const onLate = (): void => {
      if (isCounted && clashes.size > 0) onLost();
      this.#tellOthers();
    };
    await store.insist([...checks, ...puts], onLate);
    if (clashes.size > 0) {
      this.stored = before;
      return false;
    }
    isCounted = true;
    this.#tellOthers();
    return true;
  }

  /** If another window got there first, the change is made anew. `onMade` is told each time. */
  async #make(
    change: Change,
    step: Step,
    onMade: (made: Changed) => void,
  ): Promise<Changed | ChangeFault> {
    const again = (): void =>
      orSay(this.load().then(() => this.#inTurn(() => this.#make(change, step, onMade))));
    for (;;) {
      const before = this.stored;
      const made = await workOut(change, before);
      if (!made.ok) {
        this.steps.drop(step);
        return made;
      }
      onMade(made);
      const all = Object.entries({ ...before, ...Object.fromEntries(made.writes) });
      this.stored = Object.fromEntries(all.filter(([, kept]) => kept !== undefined));
      // A cell shows its score as it is typed, and writing a long event would hold up its sums.
      const shown = isScore(change) ? this.#show?.() : undefined;
      await Promise.race([shown?.catch(() => {}), pause(WRITE_WITHIN_MS)]);
      if (await this.#write(made.writes, before, again)) {
        await (shown ?? this.#show?.());
        return made;
      }
      await this.#read();
    }
  }

  /** `label` says what it was, for Undo. */
  change(
    change: Change,
    label: string,
    onKey?: (key: string) => void,
  ): Promise<Changed | ChangeFault> {
    if (change.kind !== 'edit') askToPersist();
    const step: Step = { label, differences: [] };
    this.#underWay++;
    return this.#inTurn(() =>
      this.#make(change, step, ({ key, differences }) => {
        step.differences = differences;
        if (differences.length > 0) this.steps.add(step);
        onKey?.(key);
      }),
    ).finally(() => this.#underWay--);
  }

  /** Undoes or redoes the last step, of one event or of any. Gives its label, if there is one. */
  step(direction: Direction, key?: string): Promise<string | ChangeFault | undefined> {
    return this.#inTurn(async () => {
      const step = this.steps.last(direction, key);
      if (!step) return undefined;
      const made = await this.#make({ kind: direction, differences: step.differences }, step, () =>
        this.steps.put(step, direction === 'undo' ? 'redo' : 'undo'),
      );
      if (made.ok) return step.label;
      await this.#show?.();
      return made;
    });
  }
}

export const book = new Book();
