// The board of the day. A player's first finish is the day's.
import type { Options } from '../../../worker/sjoel/types.ts';
import { boardOfDay } from '../../results/conditions.ts';
import { dailyWords, dayRemark } from '../../results/daily.ts';
import { finishDay } from '../../results/days.ts';
import { device } from '../../results/device.ts';
import { isOpen, isPlayable } from '../../results/streak.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { Day } from './begun.ts';
import { defineMode } from './mode.ts';
import { shareDay } from './share-day.ts';

/** It is a contest, so a disc that is aimed by keys or mouse sways. */
const dailyGame = (date: string): Options =>
  newMatch({
    ...soloSetUp(),
    mode: { kind: 'daily', date, onTime: isOpen(date, Date.now()) },
    rules: '20-2',
    board: boardOfDay(date),
    realHand: true,
  });

export const mode = defineMode(
  'daily',
  Day,
  ({ date, onTime }) => ({
    slot: 'daily',
    occasion: date,
    hasCoach: false,
    setsNoRecord: true,
    finish: async (_, { who, score, id }) =>
      who.kind === 'player' && finishDay(device, ['sjoelbak', date, who.id], { score, onTime, id }),
    async remark(_, game, view, signal) {
      if (game.who.kind !== 'player') return null;
      const { line, streak } = await dayRemark(['sjoelbak', date, game.who.id], game.id);
      const share = (link: string): void => shareDay(game, link, streak ?? 0, view, signal);
      const page = { route: 'daily', name: dailyWords.calendar };
      return { line, page, ...(streak !== null && { share }) };
    },
  }),
  (date) => (isPlayable(date, Date.now()) ? dailyGame(date) : null),
);
