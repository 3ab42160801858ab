const FIRST_YEAR = 1900;
const LAST_YEAR = 2199;

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

const daysIn = (year: number, month: number): number =>
  [31, isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;

const two = (value: number): string => String(value).padStart(2, '0');

/** `YYYY-MM-DD`, or null if there is no such day. */
export function isoDate(year: number, month: number, day: number): string | null {
  const exists = year >= FIRST_YEAR && year <= LAST_YEAR && day >= 1 && day <= daysIn(year, month);
  return exists ? `${year}-${two(month)}-${two(day)}` : null;
}

export function isIsoDate(text: string): boolean {
  const [year, month, day] = text.split('-').map(Number);
  return /^\d{4}-\d\d-\d\d$/.test(text) && isoDate(year, month, day) !== null;
}

/** A spreadsheet's day number, in which 1 January 1901 is 367. */
export function fromSerial(serial: number): string | null {
  let [year, month, day] = [1901, 1, serial - 366];
  while (day > (isLeap(year) ? 366 : 365)) day -= isLeap(year++) ? 366 : 365;
  while (day > daysIn(year, month)) day -= daysIn(year, month++);
  return isoDate(year, month, day);
}

/** 0 for a Monday, as 1 January 1900 was. */
export function weekdayOf(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  let days = day - 1;
  for (let each = FIRST_YEAR; each < year; each++) days += isLeap(each) ? 366 : 365;
  for (let each = 1; each < month; each++) days += daysIn(year, each);
  return days % 7;
}
