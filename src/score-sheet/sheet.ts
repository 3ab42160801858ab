import type { Unusable } from '../../worker/score-sheet/book.ts';
import type { Edit } from '../../worker/score-sheet/edits.ts';
import type { Outlook, Overview } from '../../worker/score-sheet/overview.ts';
import { queue } from '../shell/storage/queue.ts';
import { askToPersist, store } from '../shell/storage/store.ts';
import { clerk, orSay } from './clerk.ts';

const KEY = 'score-sheet';

/** A kept sheet is flat, so its fields can be compared as they are. */
function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const fields = new Map(Object.entries(b));
  return (
    Object.keys(a).length === fields.size &&
    Object.entries(a).every(([name, value]) => fields.get(name) === value)
  );
}

/** The sheet on this device. The worker works out each edit, and this keeps the result. */
export class Sheet {
  /** For the worker to read. It runs ahead of the store if saving fails. */
  kept: unknown;
  /** Why the stored sheet must be left alone. */
  unusable: Unusable | null = null;
  readonly #show: (overview: Overview) => void;
  #outlook: Outlook = { day: '', page: 0 };
  readonly #inTurn = queue();

  constructor(show: (overview: Overview) => void) {
    this.#show = show;
  }

  async #adopt(kept: unknown): Promise<void> {
    const seen = await clerk.call(async (api) => api.look(kept, this.#outlook));
    if (typeof seen === 'string') {
      this.unusable = seen;
      return this.#adopt(this.kept);
    }
    this.kept = kept;
    this.#show(seen);
  }

  /** Takes up what is in the store, which another tab may have changed. */
  load(): Promise<void> {
    return this.#inTurn(async () => {
      const found = await store.read(KEY);
      await this.#adopt(this.unusable ? this.kept : (found ?? this.kept));
    });
  }

  look(outlook: Outlook): Promise<void> {
    this.#outlook = outlook;
    return this.#inTurn(() => this.#adopt(this.kept));
  }

  /** Writes only over the sheet that the edit was made on. On any other, it is made anew. */
  edit(edit: Edit): Promise<void> {
    return this.#inTurn(async () => {
      if (edit.kind === 'add' || edit.kind === 'import') {
        const stays = edit.kind === 'add' && edit.game.date === this.#outlook.day;
        this.#outlook = { day: stays ? this.#outlook.day : '', page: 0 };
        askToPersist();
      }
      for (;;) {
        const before = this.kept;
        const next = await clerk.call((api) =>
          api.edit(before, { ...edit, now: Date.now() }, this.#outlook),
        );
        let foreign: unknown;
        const write = (found: unknown): unknown => {
          foreign = same(found, before) ? undefined : found;
          return foreign ?? next.kept;
        };
        // Storage that comes back may hold another sheet than the one that it seemed to.
        let counted = false;
        const onLate = (): void => {
          if (counted && foreign !== undefined) orSay(this.load().then(() => this.edit(edit)));
        };
        if (!this.unusable) await store.change(KEY, write, onLate);
        if (foreign === undefined) {
          counted = true;
          this.kept = next.kept;
          return this.#show(next.overview);
        }
        await this.#adopt(foreign);
      }
    });
  }
}
