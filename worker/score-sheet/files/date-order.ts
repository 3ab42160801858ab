import { fault } from '../../contract.ts';
import { readDate, type Readings } from './dates.ts';
import { excerpt, type SheetFault } from './reasons.ts';

export type DateOrder = keyof Readings;

/** Settles from all of a file's dates whether the day or the month comes first, and reads them so. */
export function dateReader(
  texts: string[],
  dutch: boolean,
  told?: DateOrder,
): (text: string, row: number) => string | SheetFault {
  const known = new Map<string, Readings>(
    [...new Set(texts)].map((text) => [text, readDate(text)]),
  );
  const all = [...known.values()];
  const someDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const someMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);

  return (text, row) => {
    if (text === '') return fault('noDate', row);
    const { dayFirst, monthFirst } = known.get(text) ?? readDate(text);
    const either = dayFirst ?? monthFirst;
    if (!either) return fault('badDate', row, excerpt(text));
    if (told && dayFirst && monthFirst) return told === 'dayFirst' ? dayFirst : monthFirst;
    if (dutch) return dayFirst ?? fault('notDayFirst', row, excerpt(text));
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return either;
    if (someDayFirst === someMonthFirst) return fault('ambiguousDate', row, excerpt(text));
    return someDayFirst ? dayFirst : monthFirst;
  };
}
