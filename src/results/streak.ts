// Which days of a daily game count as a run. No clock: the moment is handed in.
import { isDate } from '../shell/ui/calendar.ts';

const DAY = 86_400_000;
const HOUR = 3_600_000;

export const dayAfter = (date: string, days = 1): string =>
  new Date(Date.parse(date) + days * DAY).toJSON().slice(0, 10);

// A date begins at UTC+14 and ends at UTC−12. Going by that, no journey can cost a player a day.
export const hasBegun = (date: string, now: number): boolean => now >= Date.parse(date) - 14 * HOUR;
export const isOpen = (date: string, now: number): boolean =>
  hasBegun(date, now) && now < Date.parse(date) + DAY + 12 * HOUR;

/** Whether an address names a day that has begun somewhere. */
export const isPlayable = (date: string, now: number): boolean =>
  /^2\d{3}-/.test(date) && isDate(date) && hasBegun(date, now);

/** The days in a row that were played on time, up to the latest. It is 0 once the next can no longer be added. */
export function streakOf(onTime: readonly string[], now: number, unfinished?: string): number {
  const days = new Set(onTime);
  const latest = onTime.toSorted().at(-1);
  if (!latest) return 0;
  const next = dayAfter(latest);
  if (hasBegun(next, now) && !isOpen(next, now) && next !== unfinished) return 0;
  let streak = 0;
  while (days.has(dayAfter(latest, -streak))) streak++;
  return streak;
}
