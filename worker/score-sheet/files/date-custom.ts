// What says that a file's days come first, where its dates do not.
import { plain } from './cells.ts';
import { namesWeekdayOf, readDate } from './dates.ts';
import type { Grid } from './grid.ts';

export type Custom = 'semicolons' | 'dutch' | undefined;

/** Whether a date with slashes, as an American spreadsheet writes it, could be either way round. */
export function goesBothWays(text: string): boolean {
  if (!text.includes('/')) return false;
  const { dayFirst, monthFirst } = readDate(text);
  return Boolean(dayFirst && monthFirst) && dayFirst !== monthFirst;
}

/** “1.250” may be a thousand and more, and “19.30” a time. */
const hasDecimals = (cell: string, sign: '.' | ','): boolean =>
  /^\d+([.,])(?:\d\d?|\d{4,})$/.exec(cell)?.[1] === sign && parseInt(cell, 10) > 24;

/**
 * A spreadsheet rewrites the cells that are a date or a number, and leaves headings and titles as they
 * were typed. A Dutch one writes dashes, and a Belgian one `6/01/2026` and decimal commas.
 */
function mayBeAmerican({ rows, delimiter }: Grid): boolean {
  const cells = [...new Set(rows.flat())].map((cell) => plain(cell));
  const dates = cells.filter(goesBothWays);
  if (dates.length === 0) return false;
  const [fitsDayFirst, fitsMonthFirst] = (['dayFirst', 'monthFirst'] as const).map((order) =>
    dates.every((date) => namesWeekdayOf(date, readDate(date)[order])),
  );
  if (fitsDayFirst !== fitsMonthFirst) return fitsMonthFirst;
  if (dates.some((date) => /\d ?[ap]\.?m\b/i.test(date))) return true;
  if (cells.some((cell) => hasDecimals(cell, ','))) return false;
  if (dates.some((date) => /\b\d\/0\d\//.test(date))) return false;
  return delimiter !== ';' || cells.some((cell) => hasDecimals(cell, '.'));
}

/** A workbook's own dates are numbers, so only what a person typed there can go both ways. */
export function customOf(grid: Grid, dates: string[], isHeadedInDutch: boolean): Custom {
  if (grid.delimiter && dates.some(goesBothWays) && mayBeAmerican(grid)) return undefined;
  if (grid.delimiter === ';') return 'semicolons';
  return isHeadedInDutch ? 'dutch' : undefined;
}
