// A daily game's page, with its streak and its calendar.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import type { GameId } from '../../worker/games.ts';
import type { Page, Visit } from '../shell/app/contract.ts';
import { showFailureCard } from '../shell/cards/failure.tsx';
import { showPageCard } from '../shell/cards/show.tsx';
import { words as shellWords } from '../shell/language/words.ts';
import { dayName, today, watchDate } from '../shell/ui/calendar.ts';
import { Button } from '../shell/ui/controls.tsx';
import { dailyWords } from './daily.ts';
import { makeUpLine, readDays, streakNow, type BegunDay, type DayResult } from './days.ts';
import { device, loadPlayers, players } from './device.ts';
import { Month } from './month.tsx';

export interface DailyGame {
  game: GameId;
  /** Of the view that plays it. After it, `daily/<date>` starts that day. */
  route: string;
  about: string;
  begun?: BegunDay;
  /** What follows the route for a day that is done, if it is not played again. */
  linkTo?(result: DayResult): string;
  /** Null if it can no longer be told. */
  sharer(date: string, result: DayResult, streak: number): Promise<(() => void) | null>;
}

async function dayView(daily: DailyGame): Promise<VNode> {
  const [{ game, route, begun }, date] = [daily, today()];
  const days = await readDays(device, game, players.current);
  const [result, streak] = [days.get(date), streakNow(days, begun)];
  const { missed } = streak;
  const share = result && (await daily.sharer(date, result, streak.days));
  const play = (day: string): void => void (location.hash = `#/${route}/daily/${day}`);
  const pick = (day: string): void => {
    const done = days.get(day);
    if (done && daily.linkTo) location.hash = `#/${route}/${daily.linkTo(done)}`;
    else play(day);
  };
  const label =
    begun?.date === date ? shellWords.continue : result ? shellWords.playAgain : shellWords.play;
  return (
    <>
      <section class="today">
        <h2>{dayName(date, { dateStyle: 'full' })}</h2>
        <p>{result ? dailyWords.done(result.score) : daily.about}</p>
        <p class="streak">{dailyWords.streak(streak.days)}</p>
        <div class="actions">
          <Button main onClick={() => play(date)}>
            {label}
          </Button>
          {share && <Button onClick={share}>{shellWords.share}</Button>}
        </div>
        <div class="actions">
          {missed && missed !== begun?.date && (
            <Button onClick={() => play(missed)}>{makeUpLine(streak)}</Button>
          )}
          {begun && begun.date !== date && (
            <Button onClick={() => play(begun.date)}>
              {dailyWords.resume(dayName(begun.date))}
            </Button>
          )}
        </div>
      </section>
      <Month key={date} days={days} today={date} onPick={pick} />
    </>
  );
}

/** It turns to the new day by itself. */
export const dailyPage =
  (describe: (visit: Visit) => Promise<DailyGame>): Page =>
  async (visit) => {
    const { listing, signal } = visit;
    await loadPlayers();
    const daily = await describe(visit);
    const view = signalOf(await dayView(daily));
    const title = [listing.title, players.who().name].filter(Boolean).join(' · ');
    showPageCard({ title, kind: 'daily', signal }, `#/${daily.route}`, () => view.value);
    const renew = async (): Promise<VNode> => (view.value = await dayView(await describe(visit)));
    watchDate(() => renew().catch((error: unknown) => showFailureCard(error, signal)), signal);
  };
