// The wall of the day. A day is done when its wall first stands.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import type { StoneWall } from '../../worker/stone-wall/game.ts';
import { dailyPage } from '../results/daily-page.tsx';
import { dailyWords } from '../results/daily.ts';
import { makeUpLine, readDays, streakNow, type Days } from '../results/days.ts';
import { device, players } from '../results/device.ts';
import type { Host } from '../shell/app/contract.ts';
import { linkTo, shareLines } from '../shell/cards/share.tsx';
import { Tile } from '../shell/cards/tile.tsx';
import { startGame } from '../shell/play/referee.ts';
import { searcher } from '../shell/play/searcher.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { begunBy, savedIn } from '../shell/app/saved-games.ts';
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

export async function dailyTiles(host: Host<StoneWall>, signal: AbortSignal): Promise<VNode> {
  const days = signalOf<Days>(new Map());
  const read = async (): Promise<void> => {
    days.value = (await ifReadable(readDays(device, 'stone-wall', players.current))) ?? days.value;
  };
  watchDate(read, signal);
  const [begun] = await Promise.all([begunBy('stone-wall', 'daily'), read()]);
  function Tiles(): VNode[] {
    const [done, streak] = [days.value.get(today()), streakNow(days.value)];
    const date = dayName(today(), { day: 'numeric', month: 'short' });
    const state = [done ? words.dayDone(date, done.score) : words.dayOpen(date)];
    if (begun.length > 0) state.push(shellWords.begunBy(begun));
    return [
      <Tile
        name={words.daily}
        picture="stone-wall"
        go={() => host.newGame(wallOfTheDay(today()))}
        state={state.join(' · ')}
        isDue={!done}
      />,
      <Tile
        name={dailyWords.calendar}
        picture="daily"
        go={CALENDAR}
        state={makeUpLine(streak) ?? dailyWords.streak(streak.days)}
        isDue={Boolean(streak.missed)}
      />,
    ];
  }
  return <Tiles />;
}

export const calendar = dailyPage(async ({ signal }) => {
  const { saved } = await savedIn<StoneWall>('stone-wall', 'daily');
  const begun = saved && dateOf(saved.save.options);
  return {
    game: 'stone-wall',
    route: 'stone-wall',
    about: words.aboutDaily,
    begun: begun ? { date: begun, onTime: false } : null,
    share: (date, { score }, streak) => void shareWall(date, score, streak, signal),
  };
});
