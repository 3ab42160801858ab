import { fault, type Fault } from '../../contract.ts';
import { pointsFor } from '../../sjoel/score.ts';
import { bestIn, canAddUp, canTotal, discsIn, discsOf, fits, totalOnly } from '../formats.ts';
import type { Format, Result } from '../formats.ts';

export type TypedCode =
  | 'notScore'
  | 'fourCounts'
  | 'tooManyDiscs'
  | 'tooHigh'
  | 'cannotTotal'
  | 'notTotal'
  | 'totalTooHigh';

function readTotal(text: string, format: Format, span: number): Result | Fault<TypedCode> {
  if (!/^\s*\d{1,5}\s*$/.test(text)) return fault('notTotal', span);
  const [score, best] = [Number(text), span * bestIn(format)];
  if (canAddUp(score, span, format)) return { score, counts: null, games: span };
  return fault('totalTooHigh', score, span, best);
}

/**
 * What is typed in a cell: a total, or four counts with any sign between them that a keypad has.
 * The cell is for `span` games together.
 */
export function readTyped(text: string, format: Format, span = 1): Result | Fault<TypedCode> {
  if (span > 1) return readTotal(text, format, span);
  if (!/^\s*\d{1,4}(?:[\s+*/.,;-]+\d{1,4})*[\s+*/.,;-]*$/.test(text)) return fault('notScore');
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 1) {
    const [score] = numbers;
    if (score > bestIn(format)) return fault('tooHigh', score, bestIn(format));
    return canTotal(score, format)
      ? totalOnly(score)
      : fault('cannotTotal', score, discsOf(format));
  }
  if (numbers.length !== 4) return fault('fourCounts', numbers.length);
  return fits(numbers, format)
    ? { score: pointsFor(numbers), counts: numbers }
    : fault('tooManyDiscs', discsIn(numbers), discsOf(format), format);
}

/** As it would be typed. */
export const typedOf = ({ score, counts }: Result): string => counts?.join('+') ?? String(score);
