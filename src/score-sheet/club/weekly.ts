const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** The first day after `last` that has its weekday, and is not before today. */
export function nextWeekly(last: string, today: string): string {
  const weeks = Math.max(1, Math.ceil((Date.parse(today) - Date.parse(last)) / WEEK_MS));
  return new Date(Date.parse(last) + weeks * WEEK_MS).toISOString().slice(0, 10);
}
