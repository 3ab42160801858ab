import { dailyPage } from '../../results/daily.ts';
import { PLAYED } from '../../results/last-game.ts';
import { lookBackOn, readFinished } from '../look-back.ts';
import { Day } from './daily.mode.ts';
import { begunIn, viewOf } from './page.ts';
import { shareDay } from './share-day.ts';
import { words } from './words.ts';

export const daily = dailyPage(async (visit) => ({
  game: 'sjoelbak',
  route: viewOf(visit),
  about: words.aboutDaily,
  begun: (await begunIn('daily', Day)) ?? null,
  linkTo: ({ id }) => PLAYED + id,
  async sharer(_, { id }, streak) {
    const finished = await readFinished(id);
    const looked = finished && (await lookBackOn(finished));
    if (!finished || !looked) return null;
    return () => shareDay(finished.game, looked.link, streak, viewOf(visit), visit.signal);
  },
}));
