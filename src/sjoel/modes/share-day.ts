import { VALUES } from '../../../worker/sjoel/board.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { dailyWords } from '../../results/daily.ts';
import { players } from '../../results/device.ts';
import type { FinishedGame } from '../../results/history.ts';
import { linkTo, shareLines } from '../../shell/cards/share.tsx';

export function shareDay(
  game: FinishedGame,
  link: string,
  streak: number,
  view: string,
  signal: AbortSignal,
): void {
  const { who, counts, board, contest, rules } = game;
  const score = dailyWords.outOf(game.score, RULE_SETS[rules].best);
  const lines = [
    `Sjoelbak · ${boardName(board ?? 0)}`,
    [
      players.nameOf(who),
      score,
      contest && conditionsLabel(contest),
      streak > 1 && dailyWords.streak(streak),
    ]
      .filter(Boolean)
      .join(' · '),
    ...counts.map((count, gate) => `${VALUES[gate]} ${'●'.repeat(count) || '–'}`),
    linkTo(`${view}/${link}`),
  ];
  shareLines(dailyWords.result, lines, signal);
}
