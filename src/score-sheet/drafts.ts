// What has been typed for a cell, and is not on its way to the sheet. It lasts as long as its tab.
import { signal } from '@preact/signals';
import { isSameTarget } from '../../worker/score-sheet/event/submission.ts';
import type { Submission, Target } from '../../worker/score-sheet/event/submission.ts';
import { fromTab, keepInTab } from '../shell/storage/tab.ts';

export interface Draft extends Omit<Submission, 'id'> {
  /** While it is being stored, which a reload may still cut off. */
  isStoring?: boolean;
  /** Why storing it failed, in words. */
  why?: string;
}

const kept = new Map<string, Drafts>();

/**
 * `place` is an event's key, or a phone's invitation. Its drafts outlive its page, because a score
 * can be stored, or fail to be, after the page was left.
 */
export function draftsAt(place: string): Drafts {
  const drafts = kept.get(place) ?? new Drafts(`sjoelbak-drafts:${place}`);
  kept.set(place, drafts);
  return drafts;
}

export class Drafts {
  readonly all;

  constructor(key: string) {
    const before = fromTab<Draft[]>(key) ?? [];
    this.all = signal<Draft[]>(before.map(({ cell, text, was }) => ({ cell, text, was })));
    keepInTab(key, () => this.all.value);
  }

  askBeforeLeaving(until: AbortSignal): this {
    const askFirst = (event: Event): void => {
      if (this.all.value.length > 0) event.preventDefault();
    };
    addEventListener('beforeunload', askFirst, { signal: until });
    return this;
  }

  at(cell: Target): Draft | undefined {
    return this.all.value.find((draft) => isSameTarget(draft.cell, cell));
  }

  set(draft: Draft): void {
    const others = this.all.value.filter(({ cell }) => !isSameTarget(cell, draft.cell));
    this.all.value = [...others, draft];
  }

  /** Not one that has taken its place. */
  remove(draft: Draft | undefined): void {
    this.all.value = this.all.value.filter((each) => each !== draft);
  }
}
