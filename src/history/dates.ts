// Dates, in the language of the page rather than that of the device.
import { inLanguage } from '../shell/language/language.ts';

const date = (options: Intl.DateTimeFormatOptions): ((at: number) => string) =>
  inLanguage(
    new Intl.DateTimeFormat('en-GB', options).format,
    new Intl.DateTimeFormat('nl', options).format,
  );

export const day = date({ dateStyle: 'medium' });
export const moment = date({ dateStyle: 'medium', timeStyle: 'short' });
export const weekdayAndTime = date({ weekday: 'short', hour: '2-digit', minute: '2-digit' });
export const dayAndMonth = date({ day: 'numeric', month: 'short' });
export const monthAndYear = date({ month: 'short', year: 'numeric' });
