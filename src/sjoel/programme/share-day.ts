import { VALUES } from '../../../worker/sjoel/board.ts';
import type { LookBack } from '../../../worker/sjoel/look-back.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import { boardName, contestLabel } from '../../results/contests.ts';
import { openSheet } from '../../shell/cards/card.ts';
import { copyField, linkTo } from '../../shell/cards/share.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { words } from './words.ts';

/** A day's result as a few lines for a chat. */
export function shareDay(game: LookBack, streak: number, view: string, signal: AbortSignal): void {
  const { options, counts, sum, link } = game;
  const { board, contest, rules } = options;
  const score = words.daily.outOf(sum.total, RULE_SETS[rules].best);
  const lines = [
    `Sjoelbak · ${boardName(board ?? 0)}`,
    [
      options.seats[0].name,
      score,
      contest && contestLabel(contest),
      streak > 1 && words.daily.streak(streak),
    ]
      .filter(Boolean)
      .join(' · '),
    ...counts.map((count, gate) => `${VALUES[gate]} ${'●'.repeat(count) || '–'}`),
    linkTo(`${view}/${link}`),
  ];
  openSheet(
    { title: shellWords.share, kind: 'share', signal },
    copyField(words.daily.result, lines.join('\n'), lines.length),
  );
}
