// A day's result in words. They tell how it went, and nothing of the board or of how it was played.
import type { MedalScores } from '../../../worker/sjoel/computer/medals.ts';
import { medalFor, medalNames, MEDALS, type Medal } from '../../results/medal.tsx';
import { dayWords } from './daily-words.ts';

const EMOJI: Record<Medal, [square: string, medal: string]> = {
  bronze: ['🟫', '🥉'],
  silver: ['⬜', '🥈'],
  gold: ['🟨', '🥇'],
};
const [SQUARES, EMPTY] = [5, '⬛'];

/** A row for each medal, filled as far as the score came from the medal before. */
export const medalRows = (score: number, medals: MedalScores): string[] =>
  MEDALS.map((medal, at) => {
    const [[square, prize], from] = [EMOJI[medal], at > 0 ? medals[MEDALS[at - 1]] : 0];
    if (score >= medals[medal]) return `${square.repeat(SQUARES)} ${prize}`;
    const filled = Math.floor((SQUARES * Math.max(score - from, 0)) / (medals[medal] - from));
    return square.repeat(filled) + EMPTY.repeat(SQUARES - filled);
  });

/** Only a day's first finish wins its medal. */
export function medalLine(score: number, medals: MedalScores, isFirst: boolean): string {
  const medal = medalFor(score, medals);
  const next = MEDALS.find((each) => score < medals[each]);
  return [
    medal && (isFirst ? dayWords.won : dayWords.worth)(medalNames[medal]),
    next && dayWords.short(medals[next] - score, medalNames[next]),
  ]
    .filter(Boolean)
    .join(' ');
}
