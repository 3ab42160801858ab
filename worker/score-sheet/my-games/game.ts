// A game that someone played by themselves on a real board, and what makes one impossible.
import { fault, type Fault } from '../../contract.ts';
import { VALUES } from '../../sjoel/board.ts';
import { bestWith, pointsFor } from '../../sjoel/score.ts';
import { discsIn, discsOf, type Format, type Result } from '../formats.ts';

export interface Game extends Result {
  date: string;
  format: Format;
  /** How many discs were in after the first round, if that was noted. */
  firstRound: number | null;
}

type Scored = Pick<Game, 'score' | 'counts' | 'format'>;

export type FirstRoundCode = 'notCount' | 'moreThanAtEnd' | 'moreThanTotal' | 'twoBonusDiscs';

/** The best without bonus discs: 148, or 100 in 20-2. */
export const isPerfect = ({ score, format }: Scored): boolean => score >= bestWith(discsOf(format));

/** The most of these discs that can be in at a total. */
function mostDiscsFor(score: number, discs: number): number {
  let most = 0;
  for (let twos = 0; twos <= discs; twos++)
    for (let threes = 0; twos + threes <= discs; threes++)
      for (let fours = 0; twos + threes + fours <= discs; fours++)
        for (let all = discs; all > most && all >= twos + threes + fours; all--)
          if (pointsFor([twos, threes, fours, all - twos - threes - fours]) === score) most = all;
  return most;
}

const mostDiscs: Record<string, number> = {};

/** A disc that is in stays in, and only a 148 in one round earns a second bonus disc. */
export function whyNotFirstRound(
  count: number,
  { score, counts, format }: Scored,
): Fault<FirstRoundCode> | false {
  const discs = discsOf(format);
  if (!Number.isInteger(count) || count < 0 || count > discs) return fault('notCount', discs);
  const bonus = score - bestWith(discs);
  if (bonus > 0) {
    const hasTwo = counts ? discsIn(counts) > discs + 1 : bonus > Math.max(...VALUES);
    return hasTwo && count < discs && fault('twoBonusDiscs', discs);
  }
  if (counts) return count > discsIn(counts) && fault('moreThanAtEnd', count, discsIn(counts));
  const most = (mostDiscs[`${score}/${discs}`] ??= mostDiscsFor(score, discs));
  return count > most && fault('moreThanTotal', score, most);
}
