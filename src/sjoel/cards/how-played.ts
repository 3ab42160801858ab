import type { LinkedGame } from '../../../worker/sjoel/link.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { matchWords } from '../match/words.ts';
import { words } from '../words.ts';

type Marked = Pick<LinkedGame, 'contest' | 'coached'> & {
  board?: number | null;
  rules: keyof typeof words.ruleSets;
  level?: LinkedGame['level'];
};

/** The rules of a finished game, and what is known of how it was played. */
export const howPlayed = ({ rules, board, level, contest, coached }: Marked): string =>
  [
    words.ruleSets[rules],
    board && boardName(board),
    level && matchWords.levels[level],
    contest && conditionsLabel(contest),
    coached && words.coach.helped,
  ]
    .filter(Boolean)
    .join(' · ');

/** The heading of one finished game. */
export const scoredBy = (name: string, score: number): string =>
  name ? words.scores(name, score) : words.finalScore(score);
