import { openLater } from '../../shell/cards/failure.tsx';
import type { SharedDay } from './share-day-card.tsx';

/** Its card and its picture load on demand, so that no game waits for them. */
export function shareDay(day: SharedDay, signal: AbortSignal): void {
  const opening = import('./share-day-card.tsx').then((card) => card.showSharedDay(day, signal));
  openLater(opening, signal);
}
