// Answers that are about one cell or one date, and not about a whole row or column.
import type { Question } from '../../../../worker/score-sheet/files/account.ts';
import { cellId, type Terms } from '../../../../worker/score-sheet/files/terms.ts';
import { dayName } from '../../../shell/ui/calendar.ts';
import { fileWords as text } from '../words.ts';

export interface Correction {
  label: string;
  /** What it adds to the answers. */
  terms: Pick<Terms, 'cells' | 'meant' | 'order'>;
}

/** In words. One of a sheet without years is `MM-DD`. */
const spelt = (date: string): string =>
  date.length > 'MM-DD'.length
    ? dayName(date, { dateStyle: 'long' })
    : dayName(`2000-${date}`, { day: 'numeric', month: 'long' });

/** One number with a mark or a unit, as `90*`, `(90)` or `90 pnt`. */
const MARKED = /^[*(\s]*(\d{1,3})(?:[*!?)\s]+|\s*(?:p|pn?t|pts|punten|points)\.?)?$/i;

/** By kind, so that one answer can go for all questions like it. */
export function correctionsFor({ why, sheet, row, column }: Question): Record<string, Correction> {
  const [, written, likelier, other] = why.values.map(String);
  if (why.code === 'ambiguousDate')
    return {
      dayFirst: { label: spelt(likelier), terms: { order: 'dayFirst' } },
      monthFirst: { label: spelt(other), terms: { order: 'monthFirst' } },
    };
  if (why.code === 'outOfSeason' || why.code === 'futureDate')
    return {
      ...(likelier && {
        move: { label: text.moveDate(likelier), terms: { meant: { [written]: likelier } } },
      }),
      keep: { label: text.keepDate, terms: { meant: { [written]: written } } },
    };
  if (!['badGame', 'badScore', 'badTotal', 'badSeries', 'lowSeries', 'noResult'].includes(why.code))
    return {};
  const id = cellId(sheet, row, column);
  const score = !/Total|Series/.test(why.code) && MARKED.exec(written)?.[1];
  return {
    ...(score && { take: { label: text.takeAs(score), terms: { cells: { [id]: score } } } }),
    leave: { label: text.leaveCell, terms: { cells: { [id]: '' } } },
  };
}
