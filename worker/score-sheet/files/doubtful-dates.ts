// A date that can be read but is unlikely, as when a spreadsheet has given “6 nov” the year in which it was typed.
import { fault } from '../../contract.ts';
import { isIsoDate } from '../calendar.ts';
import { yearInSeason, type Year } from './date-order.ts';
import type { SheetFault } from './reasons.ts';
import type { Terms } from './terms.ts';

/** Empty if that year has no such day. */
const inYear = (date: string, year: number): string =>
  isIsoDate(year + date.slice(4)) ? year + date.slice(4) : '';

/** The date that is meant, or a question. Its values are the row, the date and a likelier one. */
export function settleDate(
  date: string,
  row: number,
  year: Year | undefined,
  { meant, today }: Terms,
): string | SheetFault {
  if (meant?.[date]) return meant[date];
  // Clubs differ in where the summer belongs.
  if (year?.isSurelySeason && (date < `${year.first}-07` || date >= `${year.first + 1}-09`)) {
    const likelier = inYear(date, yearInSeason(year, Number(date.slice(5, 7))));
    return fault('outOfSeason', row, date, likelier, `${year.first}-${year.first + 1}`);
  }
  if (!today || date <= today) return date;
  const last = Number(today.slice(0, 4)) - Number(date.slice(4) > today.slice(4));
  return fault('futureDate', row, date, inYear(date, last));
}
