// Sjoelen's part of the title card. All of it is about whoever has the device.
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { bestScores } from '../../results/best.ts';
import { conditionsLabel, ALL_CONDITIONS, recordOf } from '../../results/conditions.ts';
import { makeUpLine, readDays, streakNow } from '../../results/days.ts';
import { lastGame, PLAYED } from '../../results/last-game.ts';
import { lessonsPassed, rungsClimbed } from '../../results/progress.ts';
import { device, players } from '../../results/device.ts';
import type { Host, TitleExtras } from '../../shell/app/contract.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { tile } from '../../shell/cards/tile.ts';
import { togetherButton } from '../../shell/cards/together.ts';
import { settingChanges } from '../../shell/storage/settings.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { today, watchDate } from '../../shell/ui/calendar.ts';
import { el, setText } from '../../shell/ui/dom.ts';
import { usualAid } from '../aids.ts';
import { begunIn, Day } from '../modes/begun.ts';
import { words } from '../words.ts';

/** The best Classic score with the aid that Play would use, or else with another. */
async function bestScore(player: string): Promise<string> {
  const all = await bestScores(device, 'sjoelbak', player);
  const records = ALL_CONDITIONS.flatMap((contest) => {
    const best = all[recordOf('classic', contest)];
    return best ? { best, contest } : [];
  });
  const record = records.find(({ contest }) => contest.aid === usualAid()) ?? records.at(0);
  return record ? words.best(record.best, conditionsLabel(record.contest)) : '';
}

export async function titleExtras(host: Host<Sjoel>, signal: AbortSignal): Promise<TitleExtras> {
  const setUp = (): Promise<void> =>
    import('../match/set-up.tsx')
      .then(({ showSetUp }) => showSetUp((options) => host.newGame(options), signal))
      .catch((error: unknown) => showFailureCard(error, signal));
  const match = tile(words.match, 'match', setUp);
  const [daily, ladder, lessons, roster] = (['daily', 'ladder', 'lessons', 'players'] as const).map(
    (route) => tile(words.pages[route], route, () => (location.hash = `#/${route}`)),
  );
  const best = el('p', { class: 'aside' });

  async function show(): Promise<void> {
    const player = players.current;
    const found = await ifReadable(
      Promise.all([
        bestScore(player),
        readDays(device, 'sjoelbak', player),
        rungsClimbed(device, player),
        lessonsPassed(device, player),
        begunIn('daily', Day),
      ]),
    );
    if (!found) return;
    const [record, days, climbed, passed, begun] = found;
    const { states } = words;
    const day = days.get(today());
    setText(best, record);
    best.hidden = !record;
    roster.say(states.players(players.listed.length));
    match.say(states.match);
    const streak = streakNow(days, begun);
    const open = begun?.date === today() ? states.dayBegun : states.dayOpen(streak.days);
    const due = makeUpLine(streak) ?? (!day && open);
    daily.say(due || states.dayDone(day?.score ?? 0), Boolean(due));
    ladder.say(climbed < RUNGS.length ? states.rung(climbed + 1, RUNGS.length) : states.top);
    lessons.say(states.lessons(passed));
  }

  const [last] = await Promise.all([ifReadable(lastGame(store)), show()]);
  settingChanges.addEventListener('change', show, { signal });
  watchDate(show, signal);
  const href = `#/${host.route}/${PLAYED}${last}`;
  return {
    note: el(
      'div',
      { class: 'notes' },
      best,
      last && el('a', { class: 'aside', href }, words.lastResult),
    ),
    buttons: [togetherButton(host.route)],
    tiles: [match, daily, ladder, lessons, roster].map(({ element }) => element),
    hasResults: Boolean(last),
  };
}
