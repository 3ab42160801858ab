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

export interface Streak {
  /** The days in a row that were played on time, up to the latest. It is 0 once the next can no longer be added. */
  days: number;
  /** A day before today that would still continue a run. */
  missed?: string;
}

/** `unfinished` is a day that was begun on time, and is still to be finished. It cannot mend a run that has broken since. */
export function streakOf(
  onTime: readonly string[],
  now: number,
  today: string,
  unfinished?: string,
): Streak {
  // A day that has begun nowhere was played with the clock set ahead.
  const played = new Set(onTime.filter((date) => hasBegun(date, now)));
  const canCount = (date: string): boolean =>
    isOpen(date, now) || (date === unfinished && goesOnAfter(date));
  function goesOnAfter(date: string): boolean {
    const next = dayAfter(date);
    return played.has(next) ? goesOnAfter(next) : canCount(next) || !hasBegun(next, now);
  }
  const missed = [unfinished, dayAfter(today, -2), dayAfter(today, -1)].find(
    (date) =>
      date && date < today && canCount(date) && !played.has(date) && played.has(dayAfter(date, -1)),
  );
  const latest = [...played].toSorted().at(-1) ?? today;
  let days = 0;
  if (goesOnAfter(latest)) while (played.has(dayAfter(latest, -days))) days++;
  return { days, missed };
}
