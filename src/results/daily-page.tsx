// A daily game's page, with its streak and its calendar.
import { signal as signalOf, type Signal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameId } from '../../worker/games.ts';
import type { Page, Visit } from '../shell/app/contract.ts';
import { showFailureCard } from '../shell/cards/failure.tsx';
import { showPageCard } from '../shell/cards/show.tsx';
import { words as shellWords } from '../shell/language/words.ts';
import { dayName, today, watchDate } from '../shell/ui/calendar.ts';
import { Button } from '../shell/ui/controls.tsx';
import { dailyWords } from './daily.ts';
import { makeUpLine, readDays, streakNow } from './days.ts';
import type { BegunDay, DayResult, Days } from './days.ts';
import { device, loadPlayers, players } from './device.ts';
import type { Medal } from './medal.tsx';
import { Month } from './month.tsx';
import { isOpen, isPlayable } from './streak.ts';
import './daily-page.css';

/** Of a game whose days can be seen before they are played. Its calendar shows a day, and does not start it. */
interface Problems {
  show(date: string, result?: DayResult): ComponentChild;
  medalOf(date: string, result: DayResult): Medal | null;
  /** What follows the route for the card of that finish. */
  linkTo(result: DayResult): string;
}

export interface DailyGame {
  game: GameId;
  /** Of the view that plays it. After it, `daily/<date>` starts that day. */
  route: string;
  /** A line for a day that has no result. */
  about: string;
  begun?: BegunDay;
  problems?: Problems;
  share(date: string, result: DayResult, streak: number): void;
}

interface Props {
  daily: DailyGame;
  days: Days;
  /** Today's date. */
  now: string;
  /** The day that shows. Null follows today. */
  chosen: Signal<string | null>;
}

function DailyView({ daily, days, now, chosen }: Props): VNode {
  const [{ route, begun, problems }, date] = [daily, chosen.value ?? now];
  const [result, streak] = [days.get(date), streakNow(days, begun)];
  const { missed } = streak;
  const heading = useRef<HTMLHeadingElement>(null);
  const play = (day: string): void => void (location.hash = `#/${route}/daily/${day}`);
  const show = (day: string): void => {
    chosen.value = day === now ? null : day;
    heading.current?.focus();
  };
  const isBegun = begun?.date === date;
  const label = isBegun ? shellWords.continue : result ? shellWords.playAgain : shellWords.play;

  function line(): string | VNode {
    const counts = (isBegun && begun.onTime) || isOpen(date, Date.now());
    if (!result) return counts ? daily.about : dailyWords.late;
    const scored = (date === now ? dailyWords.done : dailyWords.doneThen)(result.score);
    return problems ? <a href={`#/${route}/${problems.linkTo(result)}`}>{scored}</a> : scored;
  }

  return (
    <>
      <section class={problems ? 'today with-problem' : 'today'}>
        <h2 ref={heading} tabIndex={-1}>
          {dayName(date, { dateStyle: 'full' })}
        </h2>
        {problems?.show(date, result)}
        <div class={problems ? 'standing notes' : 'standing'}>
          <p>{line()}</p>
          <p class="streak">{dailyWords.streak(streak.days)}</p>
        </div>
        <div class="actions">
          <Button main onClick={() => play(date)}>
            {label}
          </Button>
          {result && (
            <Button onClick={() => daily.share(date, result, streak.days)}>
              {shellWords.share}
            </Button>
          )}
        </div>
      </section>
      <div class="other-days">
        <div class="actions">
          {missed && missed !== begun?.date && missed !== date && (
            <Button onClick={() => play(missed)}>{makeUpLine(streak)}</Button>
          )}
          {begun && !isBegun && (
            <Button onClick={() => play(begun.date)}>
              {dailyWords.resume(dayName(begun.date))}
            </Button>
          )}
        </div>
        <Month
          key={now}
          days={days}
          today={now}
          chosen={chosen.value}
          medalOf={problems?.medalOf}
          onPick={problems ? show : play}
        />
      </div>
    </>
  );
}

/** It turns to the new day by itself. A date after its route shows that day. */
export const dailyPage =
  (describe: (visit: Visit) => Promise<DailyGame>): Page =>
  async (visit) => {
    const { listing, link, signal } = visit;
    await loadPlayers();
    async function read(): Promise<Omit<Props, 'chosen'>> {
      const daily = await describe(visit);
      return { daily, days: await readDays(device, daily.game, players.current), now: today() };
    }
    const shown = signalOf(await read());
    const { daily, now } = shown.value;
    const isAsked = daily.problems && link !== now && isPlayable(link, Date.now());
    const chosen = signalOf(isAsked ? link : null);
    const title = [listing.title, players.who().name].filter(Boolean).join(' · ');
    showPageCard({ title, kind: 'daily', signal }, `#/${daily.route}`, () => (
      <DailyView {...shown.value} chosen={chosen} />
    ));
    const renew = async (): Promise<unknown> => (shown.value = await read());
    watchDate(() => renew().catch((error: unknown) => showFailureCard(error, signal)), signal);
  };
