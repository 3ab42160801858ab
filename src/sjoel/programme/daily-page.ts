import { readDays, streakNow } from '../../results/days.ts';
import { PLAYED, readScorecard } from '../../results/history.ts';
import { monthView } from '../../results/month.ts';
import { currentName } from '../../results/roster.ts';
import type { Page, Visit } from '../../shell/app/contract.ts';
import { actions, mainButton } from '../../shell/cards/card.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { dayName, today } from '../../shell/ui/calendar.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { goTo, ownGame, showPage, viewOf } from './page.ts';
import { shareDay } from './share-day.ts';
import { words } from './words.ts';

/** ms between two looks at the date. */
const WATCH = 10_000;

async function showDay(visit: Visit, date: string): Promise<void> {
  const [days, saved] = await Promise.all([readDays('sjoelbak', currentName()), ownGame('daily')]);
  const begun = saved?.day;
  const result = days.get(date);
  const scorecard = result && (await readScorecard(result.id));
  const game = scorecard ? await searcher.call(async (search) => search.lookBack(scorecard)) : null;
  const streak = streakNow(days, begun?.onTime ? begun.date : undefined);
  const play = (day: string): void => goTo(visit, `daily/${day}`);
  const pick = (day: string): void => {
    const id = days.get(day)?.id;
    if (id) goTo(visit, PLAYED + id);
    else play(day);
  };
  const label =
    begun?.date === date ? shellWords.continue : result ? shellWords.playAgain : shellWords.play;
  showPage(
    visit,
    el(
      'section',
      { class: 'today' },
      el('h2', {}, dayName(date, { dateStyle: 'full' })),
      el('p', {}, result ? words.daily.done(result.score) : words.daily.about),
      el('p', { class: 'streak' }, words.daily.streak(streak)),
      actions(
        mainButton(label, () => play(date)),
        game?.ok &&
          button(shellWords.share, () => shareDay(game, streak, viewOf(visit), visit.signal)),
      ),
      actions(
        begun &&
          begun.date !== date &&
          button(words.daily.resume(dayName(begun.date)), () => play(begun.date)),
      ),
    ),
    monthView(days, date, pick),
  );
}

/** It turns to the new day by itself, at midnight or in another time zone. */
export const daily: Page = async (visit) => {
  let [date, shown] = [today(), new AbortController()];
  const show = (): Promise<void> => showDay({ ...visit, signal: shown.signal }, date);
  const followDate = (): void => {
    if (date === today()) return;
    shown.abort();
    [date, shown] = [today(), new AbortController()];
    void show();
  };
  const watch = setInterval(followDate, WATCH);
  document.addEventListener('visibilitychange', followDate, { signal: visit.signal });
  visit.signal.addEventListener('abort', () => {
    clearInterval(watch);
    shown.abort();
  });
  await show();
};
