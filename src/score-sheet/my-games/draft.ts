// What is filled in for a game, and what that comes to.
import { isIsoDate } from '../../../worker/score-sheet/calendar.ts';
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import type { Format, Result } from '../../../worker/score-sheet/formats.ts';
import { whyNotFirstRound, type Game } from '../../../worker/score-sheet/my-games/game.ts';
import { worded } from '../../../worker/wording.ts';
import { words as sheetWords } from '../words.ts';
import { words } from './words.ts';

export interface Draft {
  date: string;
  format: Format;
  /** Whether the total counts, or else the four counts. */
  isTotal: boolean;
  total: string;
  counts: string[];
  firstRound: string;
}

export const NO_SCORE = { total: '', counts: ['0', '0', '0', '0'], firstRound: '' };

export const draftOf = ({ date, format, score, counts, firstRound }: Game): Draft => ({
  date,
  format,
  isTotal: !counts,
  total: String(score),
  counts: counts?.map(String) ?? NO_SCORE.counts,
  firstRound: String(firstRound ?? ''),
});

/** An empty field is 0, and what is no count is NaN. */
export const countOf = (typed: string): number =>
  /^\s*\d{0,2}\s*$/.test(typed) ? Number(typed) : NaN;

/** The result, or why there is none. */
export function resultOf({ isTotal, total, counts, format }: Draft): Result | string {
  const numbers = counts.map(countOf);
  if (isTotal ? total.trim() === '' : numbers.some(Number.isNaN))
    return isTotal ? words.noTotal : words.badCount;
  const read = readTyped(isTotal ? total : numbers.join(' '), format);
  return 'code' in read ? worded(sheetWords.refused, read) : read;
}

/** The game, or why there is none. `latest` is the last date that it may have. */
export function gameOf(draft: Draft, latest: string): Game | string {
  const [{ date, format }, result] = [draft, resultOf(draft)];
  if (typeof result === 'string') return result;
  if (!isIsoDate(date) || date > latest) return words.badDate;
  const firstRound = draft.firstRound.trim() === '' ? null : countOf(draft.firstRound);
  const game = { date, format, ...result, firstRound };
  const why = firstRound !== null && whyNotFirstRound(firstRound, game);
  return why ? worded(words.firstRoundRefused, why) : game;
}

/** A target average in hundredths, with a point or a comma. Null for none, and NaN if it cannot be one. */
export function targetFrom(typed: string, best: number): number | null {
  if (typed.trim() === '') return null;
  const average = /^\s*\d+([.,]\d{0,2})?\s*$/.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  return average >= 1 && average <= best ? Math.round(100 * average) : NaN;
}
