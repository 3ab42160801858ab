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

const keyOf = (place: string): string => `sjoelbak-drafts:${place}`;

export const draftsAt = (place: string): Draft[] =>
  (fromTab<Draft[]>(keyOf(place)) ?? []).map(({ cell, text, was }) => ({ cell, text, was }));

export class Drafts {
  readonly all;

  /** `place` is an event's key, or a phone's invitation. */
  constructor(place: string, until: AbortSignal) {
    this.all = signal(draftsAt(place));
    keepInTab(keyOf(place), () => this.all.value, until);
    const askFirst = (event: Event): void => {
      if (this.all.value.length > 0) event.preventDefault();
    };
    addEventListener('beforeunload', askFirst, { signal: until });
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
