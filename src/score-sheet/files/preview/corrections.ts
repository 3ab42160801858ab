// Answers that are about one cell or one date, and not about a whole row or column.
import type { Question } from '../../../../worker/score-sheet/files/account.ts';
import { cellId } from '../../../../worker/score-sheet/files/terms.ts';
import { fileWords as text } from '../words.ts';

export interface Correction {
  label: string;
  /** The part of the answers that it goes in, with its key and its value there. */
  term: 'cells' | 'meant';
  entry: [string, string];
}

/** One number with a mark or a unit, as `90*`, `(90)` or `90 pnt`. */
const MARKED = /^[*(\s]*(\d{1,3})(?:[*!?)\s]+|\s*(?:p|pn?t|pts|punten|points)\.?)?$/i;

/** By kind, so that one answer can go for all questions like it. */
export function correctionsFor({ why, sheet, row, column }: Question): Record<string, Correction> {
  const [, written, likelier] = why.values.map(String);
  if (why.code === 'outOfSeason' || why.code === 'futureDate')
    return {
      ...(likelier && {
        move: { label: text.moveDate(likelier), term: 'meant', entry: [written, likelier] },
      }),
      keep: { label: text.keepDate, term: 'meant', entry: [written, written] },
    };
  if (!['badGame', 'badScore', 'badTotal', 'noResult'].includes(why.code)) return {};
  const id = cellId(sheet, row, column);
  const score = why.code !== 'badTotal' && MARKED.exec(written)?.[1];
  return {
    ...(score && { take: { label: text.takeAs(score), term: 'cells', entry: [id, score] } }),
    leave: { label: text.leaveCell, term: 'cells', entry: [id, ''] },
  };
}
