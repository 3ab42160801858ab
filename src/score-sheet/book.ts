// This window's events, kept in step with its page and with the other windows.
import type { Tell } from '../../worker/progress.ts';
import type { Change, Changed, ChangeFault } from '../../worker/score-sheet/changes.ts';
import type { Stored } from '../../worker/score-sheet/event/binder.ts';
import { askToPersist, onceReadable, store } from '../shell/storage/device-store.ts';
import { fromTab, keepInTab } from '../shell/storage/tab.ts';
import { clerk, courier, fromWorker, orSay } from './clerk.ts';
import { EventStore } from './event-store.ts';
import { Steps, type Piles } from './undo.ts';

const STEPS = 'sjoelbak-steps';

/** The worker gets a copy, so the commonest changes bring only their own event or day. */
function workOut(change: Change, stored: Stored, tell?: Tell): Promise<Changed | ChangeFault> {
  // A new plan is held against the other events' names.
  if (change.kind === 'edit' && change.edit.kind !== 'plan')
    return courier.edit(stored[change.key], change, Date.now());
  askToPersist();
  const start = change.kind === 'add' ? `event:${change.game.date}` : '';
  const concerned = Object.entries(stored).filter(([key]) => key.startsWith(start));
  return clerk.call(async (api) =>
    api.change(Object.fromEntries(concerned), change, Date.now(), tell && fromWorker(tell)),
  );
}

class Book extends EventStore {
  readonly #windows = new BroadcastChannel('sjoelbak-events');
  #show: (() => Promise<void>) | undefined;

  constructor() {
    const steps = new Steps(fromTab<Piles>(STEPS));
    super({ store, steps, workOut, show: (isWritten) => this.#follow(isWritten) });
    keepInTab(STEPS, () => steps.latest);
    addEventListener('beforeunload', (event) => this.isBusy && event.preventDefault());
    this.#windows.addEventListener('message', () => this.#catchUp());
    document.addEventListener('visibilitychange', () => document.hidden || this.#catchUp());
  }

  async #follow(isWritten: boolean): Promise<void> {
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
    if (isWritten) this.#windows.postMessage(null);
    await this.#show?.();
  }

  #catchUp(): void {
    if (this.#show) this.load().catch(() => onceReadable(() => this.#catchUp()));
  }

  /** Calls `show` now, and after every change here or in another window, until the page is left. */
  async watch(show: () => Promise<void>, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.#show = show;
    signal.addEventListener('abort', () => this.#show === show && (this.#show = undefined));
    await this.load();
  }

  /** For when the page wants to see something else of the same. */
  showAgain(): void {
    orSay(this.look(async () => this.#show?.()));
  }
}

export const book = new Book();
