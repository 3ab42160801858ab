// What a file's dates settle together: whether the day comes first, and a year that they lack.
import { fault } from '../../contract.ts';
import { isIsoDate } from '../calendar.ts';
import type { Custom } from './date-custom.ts';
import { datesIn, lacksYear, readDate, readDayAndMonth, type Readings } from './dates.ts';
import { excerpt, type SheetFault } from './reasons.ts';

export type DateOrder = keyof Readings;

/** The year that a title names. A season goes on into the next. */
export interface Year {
  first: number;
  isSeason: boolean;
  /** “13-14” alone may as well be ages. */
  isSurelySeason?: boolean;
}

export type DateReader = (text: string, row: number, year?: Year) => string | SheetFault;

const FIRST_MONTH = 8;

export const yearInSeason = ({ first }: Year, month: number): number =>
  first + Number(month < FIRST_MONTH);

export function yearIn(title: string): Year | undefined {
  const text = datesIn(title).reduce((rest, date) => rest.replace(date, ''), title);
  const [span = '', from, to] = /\b(?:20)?(\d\d) ?[-/–] ?['’]?(?:20)?(\d\d)\b/.exec(text) ?? [];
  if (Number(from) > 12 && Number(to) === Number(from) + 1)
    return {
      first: 2000 + Number(from),
      isSeason: true,
      isSurelySeason: /\d{4}/.test(span) || /seizoen|season|saison|\bcompetitie/i.test(text),
    };
  const years = [...new Set(text.match(/\b20\d\d\b/g))];
  return years.length === 1 ? { first: Number(years[0]), isSeason: false } : undefined;
}

const monthOf = (date: string): number => Number(date.slice(5, 7));

/** In months. Further from its neighbour, a date could be of either year. */
const NEAR = 3;

/** The year that puts a day near another date, if one does. */
const yearNear = (day: string, other: string): number | undefined => {
  const more = [-1, 0, 1].find(
    (years) => Math.abs(12 * years + monthOf(day) - monthOf(other)) <= NEAR,
  );
  return more === undefined ? undefined : Number(other.slice(0, 4)) + more;
};

/** Goes along dates, and gives each that lacks its year the one that is near the date before it. */
function yearsAlong(dates: [string, string][], yearless: Set<string>): Map<string, number> {
  const years = new Map<string, number>();
  let last: string | undefined;
  for (const [text, date] of dates) {
    const year = last && yearless.has(text) ? yearNear(date, last) : undefined;
    if (year) years.set(text, year);
    last = year ? year + date.slice(4) : yearless.has(text) ? undefined : date;
  }
  return years;
}

/** `told.year` is that of the file's first date without one. */
export function dateReader(
  texts: Iterable<string>,
  custom: Custom,
  told: { order?: DateOrder; year?: number } = {},
): DateReader {
  const distinct = [...new Set(texts)];
  const yearless = new Set(distinct.filter(lacksYear));
  const known = new Map<string, Readings>(
    distinct.map((text) => [text, yearless.has(text) ? readDayAndMonth(text) : readDate(text)]),
  );
  const all = [...known.values()];
  const someDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const someMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);

  const isAmerican = someMonthFirst && !someDayFirst && distinct.some((text) => text.includes('/'));
  const isDayFirst = custom === 'semicolons' || (custom === 'dutch' && !isAmerican);

  function inOrder(text: string, row: number): string | SheetFault {
    if (text === '') return fault('noDate', row);
    const { dayFirst, monthFirst } = known.get(text) ?? readDate(text);
    const either = dayFirst ?? monthFirst;
    if (!either) return fault('badDate', row, excerpt(text));
    if (told.order && dayFirst && monthFirst)
      return told.order === 'dayFirst' ? dayFirst : monthFirst;
    if (told.order === 'monthFirst' && monthFirst) return monthFirst;
    if (isDayFirst) return dayFirst ?? fault('notDayFirst', row, excerpt(text));
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return either;
    if (someDayFirst !== someMonthFirst) return someDayFirst ? dayFirst : monthFirst;
    const readings = [dayFirst, monthFirst].map((date) =>
      yearless.has(text) ? date.slice(5) : date,
    );
    return fault('ambiguousDate', row, excerpt(text), ...readings);
  }

  const dates = (yearless.size > 0 ? distinct : []).flatMap((text): [string, string][] => {
    const date = inOrder(text, 0);
    return typeof date === 'string' ? [[text, date]] : [];
  });
  const months = dates.filter(([text]) => yearless.has(text)).map(([, date]) => monthOf(date));
  // From December to January, one year in a title could be that of either.
  const turnsYear = months.some((month, at) => months[at - 1] - month > 5);

  const [down, up] = [dates, dates.toReversed()].map((each) => yearsAlong(each, yearless));

  function yearFor(text: string, month: number, year?: Year): number | undefined {
    if (told.year) return told.year + Number(turnsYear && month < months[0]);
    if (year?.isSeason) return yearInSeason(year, month);
    const near = new Set([down.get(text), up.get(text)].filter(Boolean));
    if (near.size > 0) return near.size === 1 ? [...near][0] : undefined;
    return turnsYear ? undefined : year?.first;
  }

  return (text, row, year) => {
    const date = inOrder(text, row);
    if (typeof date !== 'string' || !yearless.has(text)) return date;
    const whole = `${yearFor(text, monthOf(date), year)}${date.slice(4)}`;
    return isIsoDate(whole) ? whole : fault('noYear', row, excerpt(text));
  };
}
