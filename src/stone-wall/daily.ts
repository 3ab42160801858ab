// The wall of the day. A day is done when its wall first stands.
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { dailyPage } from '../results/daily-page.tsx';
import { dailyWords } from '../results/daily.ts';
import { makeUpLine, readDays, streakNow } from '../results/days.ts';
import { device, players } from '../results/device.ts';
import type { Host } from '../shell/app/contract.ts';
import { linkTo, shareLines } from '../shell/cards/share.tsx';
import { tile } from '../shell/cards/tile.ts';
import { startGame } from '../shell/play/referee.ts';
import { searcher } from '../shell/play/searcher.ts';
import { savedIn } from '../shell/app/saved-games.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { dayName, today, watchDate } from '../shell/ui/calendar.ts';
import { dateOf, wallOfTheDay } from './puzzles.ts';
import { words } from './words.ts';

export const CALENDAR = '#/daily-wall';

/** It gives no stone away. */
export async function shareWall(
  date: string,
  score: number,
  streak: number,
  signal: AbortSignal,
): Promise<void> {
  const { state } = (await startGame<StoneWall>('stone-wall', wallOfTheDay(date))).save;
  const best = await searcher.call(async (search) => search.bestWallScore(state));
  const told = [
    players.who().name,
    dailyWords.outOf(score, best),
    streak > 1 && dailyWords.streak(streak),
  ];
  shareLines(
    dailyWords.result,
    [
      `${words.daily} · ${dayName(date)}`,
      told.filter(Boolean).join(' · '),
      linkTo(`stone-wall/daily/${date}`),
    ],
    signal,
  );
}

export async function dailyTiles(
  host: Host<StoneWall>,
  signal: AbortSignal,
): Promise<HTMLElement[]> {
  const wall = tile(words.daily, 'stone-wall', () => host.newGame(wallOfTheDay(today())));
  const calendar = tile(dailyWords.calendar, 'daily', CALENDAR);
  async function show(): Promise<void> {
    const days = await ifReadable(readDays(device, 'stone-wall', players.current));
    if (!days) return;
    const done = days.get(today());
    const date = dayName(today(), { day: 'numeric', month: 'short' });
    wall.say(done ? words.dayDone(date, done.score) : words.dayOpen(date), !done);
    const streak = streakNow(days);
    calendar.say(makeUpLine(streak) ?? dailyWords.streak(streak.days), Boolean(streak.missed));
  }
  watchDate(show, signal);
  await show();
  return [wall.element, calendar.element];
}

export const calendar = dailyPage(async ({ signal }) => {
  const { saved } = await savedIn<StoneWall>('stone-wall', 'daily');
  const begun = saved && dateOf(saved.save.options);
  return {
    game: 'stone-wall',
    route: 'stone-wall',
    about: words.aboutDaily,
    begun: begun ? { date: begun, onTime: false } : null,
    sharer:
      async (date, { score }, streak) =>
      () =>
        void shareWall(date, score, streak, signal),
  };
});
