// One date, as a person or a spreadsheet writes it.
import { fromSerial, isoDate, weekdayOf } from '../calendar.ts';

/** What a date means if the day comes first, and if the month does. Null where that is no date. */
export interface Readings {
  dayFirst: string | null;
  monthFirst: string | null;
}

const MONTHS = [
  'january januari',
  'february februari',
  'march maart mrt',
  'april',
  'may mei',
  'june juni',
  'july juli',
  'august augustus',
  'september',
  'october oktober',
  'november',
  'december',
].map((names) => names.split(' '));

const WEEKDAY =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|(?:maan|dins|woens|donder|vrij|zater|zon)dag|ma|di|wo|do|vr|za|zo)\b/;
/** How each begins, from Monday on. */
const WEEKDAYS = ['mo ma', 'tu di', 'we wo', 'th do', 'fr vr', 'sa za', 'su zo'];
const TIME =
  /(?:t|[\s,]+(?:at |om )?)(?:\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?|\d\d?(?:[.u]\d\d)?(?= ?(?:[ap]\.?m|uur)))(?: ?(?:[ap]\.?m\.?|uur|u))?(?: ?(?:z|utc|gmt|ces?t))?(?: ?[+-]\d\d(?::?\d\d)?)?/;
const LONGEST = 80;

const certain = (date: string | null): Readings => ({ dayFirst: date, monthFirst: date });

const monthOf = (word: string): number =>
  MONTHS.findIndex((names) => word.length >= 3 && names.some((name) => name.startsWith(word))) + 1;

function dateOf(year: string, month: string | number, day: string): string | null {
  if (day.length > 2) return null;
  const century = year.length !== 2 ? 0 : Number(year) < 70 ? 2000 : 1900;
  return isoDate(century + Number(year), Number(month), Number(day));
}

const WRITTEN_DATE =
  /\b(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[a-z]{0,3}[ -]\p{L}{3,9}\.?,?(?:[ -]\d{4}|(?:-| ['’])\d\d)|\p{L}{3,9}\.? \d\d?[a-z]{0,2},? \d{4})\b/giu;

/** The dates in a title. */
export const datesIn = (text: string): string[] =>
  (text.match(WRITTEN_DATE) ?? []).filter((date) => isAny(readDate(date)));

export function readDate(cell: string): Readings {
  if (cell.length > LONGEST) return certain(null);
  const text = cell.toLowerCase().replace(TIME, '').replace(WEEKDAY, '').trim();
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return certain(fromSerial(Number(text.slice(0, 5))));
  if (/^\d{8}$/.test(text)) {
    return certain(dateOf(text.slice(0, 4), text.slice(4, 6), text.slice(6)));
  }
  const bare = text.replace(/(\d)(?:st|nd|rd|th|ste|de|e)\b/, '$1').replace(/\b(?:the|of)\b/g, '');
  const parts = bare.match(/\d+|\p{L}+/gu) ?? [];
  if (parts.length !== 3) return certain(null);
  const [a, b, c] = parts;
  if (/\D/.test(a)) return certain(dateOf(c, monthOf(a), b));
  const month = /\D/.test(b) ? monthOf(b) : null;
  if (a.length === 4) return certain(dateOf(a, month ?? b, c));
  if (month !== null) return certain(dateOf(c, month, a));
  const dayFirst = dateOf(c, b, a);
  // Those who put the month first do not write points.
  if (dayFirst && /\d\. ?\d+\./.test(text)) return certain(dayFirst);
  return { dayFirst, monthFirst: dateOf(c, a, b) };
}

/** Whether a cell names the day of the week on which `date` falls. */
export function namesWeekdayOf(cell: string, date: string | null): boolean {
  const named = WEEKDAY.exec(cell.toLowerCase())?.[0].slice(0, 2);
  return Boolean(named && date && WEEKDAYS[weekdayOf(date)].includes(named));
}

/** A leap year, so that every day is in it. */
const ANY_YEAR = ' 2000';

/** `6 nov` or `6-11`, read as if in a leap year. */
export const readDayAndMonth = (text: string): Readings =>
  // “Jan 2” is more likely the second Jan.
  /^\d+(?:[.,]\d)?$|^jan \d$/i.test(text) ? certain(null) : readDate(text + ANY_YEAR);

const isAny = ({ dayFirst, monthFirst }: Readings): boolean => Boolean(dayFirst ?? monthFirst);

export const lacksYear = (text: string): boolean =>
  !isAny(readDate(text)) && isAny(readDayAndMonth(text));

/** With its year or without. A number of five digits is one only from 2000 to 2099. */
export const isDate = (text: string): boolean =>
  /^\d{5}$/.test(text)
    ? Number(text) > 36_525 && Number(text) < 73_051
    : isAny(readDate(text)) || isAny(readDayAndMonth(text));

const DAY_AND_MONTH = /\b\d\d?[a-z]{0,3}[ -]\p{L}{3,9}\b|\b\d\d?[-/]\d\d?\b/giu;

/** The dates in a title or, if it has none, those without a year. */
export function daysIn(text: string): string[] {
  const dates = datesIn(text);
  if (dates.length > 0) return dates;
  // “Bak 1-5” and “Jeugd 8-12” have no day in them.
  const isOfDay = /avond|dag\b|datum|night|evening|day\b/i.test(text);
  return (text.match(DAY_AND_MONTH) ?? []).filter(
    (day) => lacksYear(day) && (isOfDay || /\p{L}/u.test(day)),
  );
}
