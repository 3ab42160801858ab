// What the daily games share: a page with the streak and the calendar, and a result to pass on.
import type { GameId } from '../../worker/games.ts';
import type { Page, Visit } from '../shell/app/contract.ts';
import { actions, mainButton, openSheet } from '../shell/cards/card.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { openPageCard } from '../shell/cards/page-card.ts';
import { copyField } from '../shell/cards/share.ts';
import { inLanguage } from '../shell/language/language.ts';
import { counted } from '../shell/language/numbers.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { dayName, today } from '../shell/ui/calendar.ts';
import { button, el } from '../shell/ui/dom.ts';
import { readDays, streakNow, type DayResult } from './days.ts';
import { monthView } from './month.ts';
import { device, loadPlayers, players } from './device.ts';

export const dailyWords = inLanguage(
  {
    streak: (days: number): string => `Streak: ${counted(days, 'day', 'days')}`,
    done: (score: number): string => `Today you scored ${score}.`,
    resume: (day: string): string => `Continue ${day}`,
    late: 'A past day does not count for the streak.',
    stands: (score: number): string => `Your first finish, ${score}, stands.`,
    calendar: 'Calendar',
    result: 'Your result',
    outOf: (score: number, best: number): string => `${score} of ${best}`,
  },
  {
    streak: (days) => `Reeks: ${counted(days, 'dag', 'dagen')}`,
    done: (score) => `Vandaag scoorde je ${score}.`,
    resume: (day) => `Verder met ${day}`,
    late: 'Een voorbije dag telt niet voor de reeks.',
    stands: (score) => `Je eerste uitslag, ${score}, blijft staan.`,
    calendar: 'Kalender',
    result: 'Je uitslag',
    outOf: (score, best) => `${score} van ${best}`,
  },
);

export interface DailyGame {
  game: GameId;
  /** Of the view that plays it. After it, `daily/<date>` starts that day. */
  route: string;
  about: string;
  /** The day that is saved, unfinished. */
  begun: { date: string; onTime: boolean } | null;
  /** What follows the route for a day that is done, if it is not played again. */
  linkTo?(result: DayResult): string;
  /** Null if it can no longer be told. */
  sharer(date: string, result: DayResult, streak: number): Promise<(() => void) | null>;
}

/** ms between two looks at the date. */
const WATCH = 10_000;

/** As a few lines for a chat. */
export function shareDayResult(lines: string[], signal: AbortSignal): void {
  openSheet(
    { title: shellWords.share, kind: 'share', signal },
    copyField(dailyWords.result, lines.join('\n'), lines.length),
  );
}

/** A line for the card of the finish with that `id`, and the streak if it is the day's. */
export async function dayRemark(
  [game, date, player]: [game: GameId, date: string, player: string],
  id: string,
): Promise<{ line: string; streak: number | null }> {
  const days = await ifReadable(readDays(device, game, player));
  const first = days?.get(date);
  if (!days || !first) return { line: '', streak: null };
  if (first.id !== id) return { line: dailyWords.stands(first.score), streak: null };
  const streak = streakNow(days);
  return { line: first.onTime ? dailyWords.streak(streak) : dailyWords.late, streak };
}

async function showDay({ listing, signal }: Visit, daily: DailyGame, date: string): Promise<void> {
  const { game, route, begun } = daily;
  const days = await readDays(device, game, players.current);
  const result = days.get(date);
  const streak = streakNow(days, begun?.onTime ? begun.date : undefined);
  const share = result && (await daily.sharer(date, result, streak));
  const play = (day: string): void => void (location.hash = `#/${route}/daily/${day}`);
  const pick = (day: string): void => {
    const done = days.get(day);
    if (done && daily.linkTo) location.hash = `#/${route}/${daily.linkTo(done)}`;
    else play(day);
  };
  const label =
    begun?.date === date ? shellWords.continue : result ? shellWords.playAgain : shellWords.play;
  openPageCard(
    {
      title: [listing.title, players.who().name].filter(Boolean).join(' · '),
      kind: 'daily',
      signal,
    },
    `#/${route}`,
    el(
      'section',
      { class: 'today' },
      el('h2', {}, dayName(date, { dateStyle: 'full' })),
      el('p', {}, result ? dailyWords.done(result.score) : daily.about),
      el('p', { class: 'streak' }, dailyWords.streak(streak)),
      actions(
        mainButton(label, () => play(date)),
        share && button(shellWords.share, share),
      ),
      actions(
        begun &&
          begun.date !== date &&
          button(dailyWords.resume(dayName(begun.date)), () => play(begun.date)),
      ),
    ),
    monthView(days, date, pick),
  );
}

/** It turns to the new day by itself, at midnight or in another time zone. */
export const dailyPage =
  (describe: (visit: Visit) => Promise<DailyGame>): Page =>
  async (visit) => {
    let [date, shown] = [today(), new AbortController()];
    async function show(): Promise<void> {
      const now = { ...visit, signal: shown.signal };
      await loadPlayers();
      await showDay(now, await describe(now), date);
    }
    const followDate = (): void => {
      if (date === today()) return;
      shown.abort();
      [date, shown] = [today(), new AbortController()];
      show().catch((error: unknown) => showFailureCard(error, visit.signal));
    };
    const watch = setInterval(followDate, WATCH);
    document.addEventListener('visibilitychange', followDate, { signal: visit.signal });
    visit.signal.addEventListener('abort', () => {
      clearInterval(watch);
      shown.abort();
    });
    await show();
  };
