import type { LinkedGame } from '../../../worker/sjoel/link.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { computerWords, rungOf } from '../../results/computers.ts';
import { ruleNames } from '../../results/rule-names.ts';
import { words } from '../words.ts';

type Marked = Pick<LinkedGame, 'contest' | 'coached'> & {
  board?: number | null;
  rules: keyof typeof ruleNames;
  level?: LinkedGame['level'];
  player?: string;
};

/** The rules of a finished game, and what is known of how it was played. */
export const howPlayed = ({ rules, board, level, player, contest, coached }: Marked): string =>
  [
    ruleNames[rules],
    board && boardName(board),
    // A rung's opponent plays in a way of its own, and its name says which.
    level && !rungOf(player ?? '') && computerWords.levels[level - 1],
    contest && conditionsLabel(contest),
    coached && words.coach.helped,
  ]
    .filter(Boolean)
    .join(' · ');

/** The heading of one finished game. */
export const scoredBy = (name: string, score: number): string =>
  name ? words.scores(name, score) : words.finalScore(score);
