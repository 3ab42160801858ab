import { dailyPage } from '../../results/daily-page.tsx';
import { PLAYED } from '../../results/last-game.ts';
import { lookBackOn, readFinished } from '../look-back.ts';
import { begunIn, Day } from './begun.ts';
import { lastView } from '../../shell/app/last-view.ts';
import { shareDay } from './share-day.ts';
import { words } from './words.ts';

export const daily = dailyPage(async (visit) => ({
  game: 'sjoelbak',
  route: lastView.get(),
  about: words.aboutDaily,
  begun: await begunIn('daily', Day),
  linkTo: ({ id }) => PLAYED + id,
  async sharer(_, { id }, streak) {
    const finished = await readFinished(id);
    const looked = finished && (await lookBackOn(finished));
    if (!finished || !looked) return null;
    return () => shareDay(finished.game, looked.link, streak, lastView.get(), visit.signal);
  },
}));
