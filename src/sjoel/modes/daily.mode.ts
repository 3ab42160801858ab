// The board of the day, in that day's form. A player's first finish is the day's.
import type { Options } from '../../../worker/sjoel/types.ts';
import { boardOfDay } from '../../results/conditions.ts';
import { dailyWords, dayRemark, finishDay } from '../../results/daily.ts';
import { readDays } from '../../results/days.ts';
import { device, players } from '../../results/device.ts';
import { medalFor } from '../../results/medal.tsx';
import { isOpen, isPlayable } from '../../results/streak.ts';
import { ifReadable } from '../../shell/storage/device-store.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { Day } from '../../results/begun.ts';
import { formOf } from './daily-form.ts';
import { medalLine } from './daily-lines.ts';
import { problemIfAny } from './daily-problem.ts';
import { defineMode } from './mode.ts';
import { shareDay } from './share-day.ts';

/** It is a contest, so a disc that is aimed by keys or mouse sways. */
async function dailyGame(date: string): Promise<Options> {
  const days = await ifReadable(readDays(device, 'sjoelbak', players.current));
  return newMatch({
    ...soloSetUp(),
    mode: { kind: 'daily', date, onTime: isOpen(date, Date.now()) },
    rules: formOf(date, { result: days?.get(date) }),
    board: boardOfDay(date),
    realHand: true,
  });
}

export const mode = defineMode(
  'daily',
  Day,
  ({ date, onTime }) => ({
    slot: 'daily',
    occasion: date,
    hasCoach: false,
    setsNoRecord: true,
    async finish(_, { who, score, id, rules }) {
      if (who.kind !== 'player') return;
      const problem = await problemIfAny(date, rules);
      const won = problem && { medal: medalFor(score, problem.medals) };
      await finishDay(device, ['sjoelbak', date, who.id], { score, onTime, id, rules, ...won });
    },
    async remark(_, game, _view, signal) {
      const { who, score, rules, id } = game;
      if (who.kind !== 'player') return null;
      const [{ line, streak, first }, problem] = await Promise.all([
        dayRemark(['sjoelbak', date, who.id], id),
        problemIfAny(date, rules),
      ]);
      const medal = problem && medalLine(score, problem.medals, streak !== null);
      return {
        line: [medal, line].filter(Boolean).join(' '),
        medal: problem && streak !== null ? medalFor(score, problem.medals) : null,
        page: { route: 'daily', name: dailyWords.calendar },
        // Also after a later game, whose link would give the board away.
        ...(first && {
          share: () => shareDay({ date, who, result: first, streak: streak ?? 0 }, signal),
        }),
      };
    },
  }),
  (date) => (isPlayable(date, Date.now()) ? dailyGame(date) : null),
);
