import type { KeptEvent } from '../../../worker/score-sheet/event/event.ts';
import type { EventView } from '../../../worker/score-sheet/event/view.ts';
import type { Handicaps } from '../../../worker/score-sheet/season/par.ts';
import { book } from '../book.ts';
import { clerk, courier } from '../clerk.ts';

/** Looks at one event. A score changes nobody's par, so the other events are not read again for it. */
export function viewer(key: string): (stretch?: number) => Promise<EventView | null> {
  let grounds: unknown[] = [];
  let handicaps: Handicaps | undefined;
  return async (stretch = 0) => {
    const { stored } = book;
    const { [key]: own, ...others } = stored;
    const now = [(own as Partial<KeptEvent> | undefined)?.changed, ...Object.values(others)];
    if (now.length !== grounds.length || now.some((each, at) => each !== grounds[at]))
      handicaps = await clerk.call(async (api) => api.handicaps(stored, key));
    grounds = now;
    return courier.call(key, own, async (api, parcel) => api.event(parcel, { stretch, handicaps }));
  };
}
