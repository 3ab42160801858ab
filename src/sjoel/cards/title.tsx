// Sjoelen's part of the title card. All of it is about whoever has the device.
import { signal as signalOf } from '@preact/signals';
import type { VNode } from 'preact';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { bestScores } from '../../results/best.ts';
import { conditionsLabel, ALL_CONDITIONS, recordOf } from '../../results/conditions.ts';
import { makeUpLine, readDays, streakNow } from '../../results/days.ts';
import { lastGame, PLAYED } from '../../results/last-game.ts';
import { lessonsPassed, rungsClimbed } from '../../results/progress.ts';
import { device, players } from '../../results/device.ts';
import type { Host, TitleExtras } from '../../shell/app/contract.ts';
import { begunBy } from '../../shell/app/saved-games.ts';
import { openLater } from '../../shell/cards/failure.tsx';
import { Tile } from '../../shell/cards/tile.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { watchSettings } from '../../shell/storage/settings.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { today, watchDate } from '../../shell/ui/calendar.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { usualAid } from '../aids.ts';
import { begunIn, Day } from '../../results/begun.ts';
import { titleWords } from '../title-words.ts';

/** The best Classic score with the aid that Play would use, or else with another. */
async function bestScore(player: string): Promise<string> {
  const all = await bestScores(device, 'sjoelbak', player);
  const records = ALL_CONDITIONS.flatMap((contest) => {
    const best = all[recordOf('classic', contest)];
    return best ? { best, contest } : [];
  });
  const record = records.find(({ contest }) => contest.aid === usualAid()) ?? records.at(0);
  return record ? titleWords.best(record.best, conditionsLabel(record.contest)) : '';
}

interface Standing {
  record: string;
  /** For each tile: how things stand, and whether that should draw the eye. */
  tiles: Record<keyof typeof titleWords.pages, [state: string, isDue: boolean]>;
}

async function standing(): Promise<Standing> {
  const player = players.current;
  const [record, days, climbed, passed, begun, atDay, atLadder] = await Promise.all([
    bestScore(player),
    readDays(device, 'sjoelbak', player),
    rungsClimbed(device, player),
    lessonsPassed(device, player),
    begunIn('daily', Day),
    begunBy('sjoelbak', 'daily'),
    begunBy('sjoelbak', 'ladder'),
  ]);
  const { states } = titleWords;
  const [day, streak] = [days.get(today()), streakNow(days, begun)];
  const isBegun = begun?.date === today();
  const due = makeUpLine(streak) ?? (!day && !isBegun && states.dayOpen(streak.days));
  const rung = climbed < RUNGS.length ? states.rung(climbed + 1, RUNGS.length) : states.top;
  const withBegun = (state: string | false | undefined, names: string[]): string =>
    [state, names.length > 0 && shellWords.begunBy(names)].filter(Boolean).join(' · ');
  return {
    record,
    tiles: {
      daily: [withBegun(due || (day && states.dayDone(day.score)), atDay), Boolean(due) || isBegun],
      ladder: [withBegun(rung, atLadder), atLadder.length > 0],
      lessons: [states.lessons(passed), false],
    },
  };
}

export async function titleExtras(host: Host<Sjoel>, signal: AbortSignal): Promise<TitleExtras> {
  const now = signalOf<Standing | undefined>(undefined);
  const refresh = async (): Promise<void> =>
    void (now.value = (await ifReadable(standing())) ?? now.value);
  const [last] = await Promise.all([ifReadable(lastGame(store)), refresh()]);
  watchSettings(refresh, signal);
  watchDate(refresh, signal);
  const setUp = async (): Promise<void> =>
    (await import('../match/set-up.tsx')).showSetUp(host, signal);
  const Best = (): VNode | null =>
    now.value?.record ? <p class="aside">{now.value.record}</p> : null;
  const Tiles = (): VNode[] =>
    (['daily', 'ladder', 'lessons'] as const).map((route) => {
      const [state, isDue] = now.value?.tiles[route] ?? [];
      const go = (): void => void (location.hash = `#/${route}`);
      return (
        <Tile name={titleWords.pages[route]} picture={route} go={go} state={state} isDue={isDue} />
      );
    });
  return {
    note: [
      <Best />,
      last && (
        <a
          class="aside"
          href={`#/${host.route}/${PLAYED}${last}`}
          children={titleWords.lastResult}
        />
      ),
    ],
    buttons: (
      <Button class="company" onClick={() => openLater(setUp(), signal)}>
        {titleWords.whoIsPlaying}
      </Button>
    ),
    tiles: <Tiles />,
    hasResults: Boolean(last),
  };
}
