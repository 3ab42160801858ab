import { VALUES } from '../../../worker/sjoel/board.ts';
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { boardName, conditionsLabel } from '../../results/conditions.ts';
import { dailyWords, shareDayResult } from '../../results/daily.ts';
import { linkTo } from '../../shell/cards/share.ts';

export function shareDay(game: LookBack, streak: number, view: string, signal: AbortSignal): void {
  const { options, counts, sum, link } = game;
  const { board, contest, rules } = options;
  const score = dailyWords.outOf(sum.total, RULE_SETS[rules].best);
  const lines = [
    `Sjoelbak · ${boardName(board ?? 0)}`,
    [
      options.seats[0].name,
      score,
      contest && conditionsLabel(contest),
      streak > 1 && dailyWords.streak(streak),
    ]
      .filter(Boolean)
      .join(' · '),
    ...counts.map((count, gate) => `${VALUES[gate]} ${'●'.repeat(count) || '–'}`),
    linkTo(`${view}/${link}`),
  ];
  shareDayResult(lines, signal);
}
