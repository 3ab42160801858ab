import { readDate, type Readings } from './dates.ts';
import type { Fault } from './refusals.ts';

/** Settles from all of a file's dates whether the day or the month comes first, and reads them so. */
export function dateReader(
  texts: string[],
  dutch: boolean,
): (text: string, row: number) => string | Fault {
  const known = new Map<string, Readings>(
    [...new Set(texts)].map((text) => [text, readDate(text)]),
  );
  const all = [...known.values()];
  const someDayFirst = all.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const someMonthFirst = all.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);

  return (text, row) => {
    if (text === '') return { code: 'noDate', row };
    const { dayFirst, monthFirst } = known.get(text) ?? readDate(text);
    const either = dayFirst ?? monthFirst;
    if (!either) return { code: 'badDate', row, text };
    if (dutch) return dayFirst ?? { code: 'notDayFirst', row, text };
    if (!dayFirst || !monthFirst || dayFirst === monthFirst) return either;
    if (someDayFirst === someMonthFirst) return { code: 'ambiguousDate', row, text };
    return someDayFirst ? dayFirst : monthFirst;
  };
}
