import { h } from 'preact';
import * as v from 'valibot';
import { SCORED } from '../../../worker/sjoel/rule-sets.ts';
import { dailyPage } from '../../results/daily-page.tsx';
import { players } from '../../results/device.ts';
import { PLAYED } from '../../results/last-game.ts';
import { lastView } from '../../shell/app/last-view.ts';
import { begunIn, Day } from '../../results/begun.ts';
import { formOf } from './daily-form.ts';
import { medalNow } from './daily-problem.ts';
import { DayProblem } from './daily-view.tsx';
import { dayWords } from './daily-words.ts';
import { shareDay } from './share-day.ts';

export const daily = dailyPage(async ({ signal }) => {
  const begun = await begunIn('daily', { ...Day, rules: v.picklist(SCORED) });
  return {
    game: 'sjoelbak',
    route: lastView.get(),
    about: dayWords.about,
    begun,
    problems: {
      show(date, result) {
        const rules = formOf(date, {
          result,
          begun: begun?.date === date ? begun.rules : undefined,
        });
        return h(DayProblem, { date, rules, medal: result ? medalNow(date, result) : null });
      },
      medalOf: medalNow,
      linkTo: ({ id }) => PLAYED + id,
    },
    share: (date, result, streak) => shareDay({ date, result, streak, who: players.who() }, signal),
  };
});
