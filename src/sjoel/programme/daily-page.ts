import { dailyPage } from '../../results/daily.ts';
import { PLAYED, readScorecard } from '../../results/history.ts';
import { searcher } from '../../shell/play/searcher.ts';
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
    const scorecard = await readScorecard(id);
    const game = scorecard
      ? await searcher.call(async (search) => search.lookBack(scorecard))
      : null;
    return game?.ok ? () => shareDay(game, streak, viewOf(visit), visit.signal) : null;
  },
}));
