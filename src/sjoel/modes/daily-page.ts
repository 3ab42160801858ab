import { dailyPage } from '../../results/daily.ts';
import { PLAYED } from '../../results/history.ts';
import { lookBackOn } from '../look-back.ts';
import { ownGame, viewOf } from './page.ts';
import { shareDay } from './share-day.ts';
import { words } from './words.ts';

export const daily = dailyPage(async (visit) => ({
  game: 'sjoelbak',
  route: viewOf(visit),
  about: words.aboutDaily,
  begun: (await ownGame('daily'))?.day ?? null,
  linkTo: ({ id }) => PLAYED + id,
  async sharer(_, { id }, streak) {
    const game = await lookBackOn(id);
    return game && (() => shareDay(game, streak, viewOf(visit), visit.signal));
  },
}));
