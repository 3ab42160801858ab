// Dates are `YYYY-MM-DD`, and have no time zone.
import { language } from '../language/language.ts';

/** The date where the player is. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const isDate = (text: string): boolean => new Date(text).toJSON()?.slice(0, 10) === text;

export const dayName = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string =>
  new Date(date).toLocaleDateString(language() === 'en' ? 'en-GB' : language(), {
    ...parts,
    timeZone: 'UTC',
  });

/** ms between two looks at the date. */
const WATCH = 10_000;

/** Calls `show` when the date turns, at midnight or in another time zone, and when the page comes back into view. */
export function watchDate(show: () => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  let date = today();
  const watch = setInterval(() => date !== (date = today()) && show(), WATCH);
  document.addEventListener('visibilitychange', show, { signal });
  signal.addEventListener('abort', () => clearInterval(watch));
}
