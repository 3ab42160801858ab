// A day's first finish, as a few lines and a picture. Its link leads to the day, and not to a replay.
import type { Who } from '../../../worker/who.ts';
import { conditionsLabel } from '../../results/conditions.ts';
import { dailyWords } from '../../results/daily.ts';
import type { DayResult } from '../../results/days.ts';
import { players } from '../../results/device.ts';
import { games } from '../../results/history.ts';
import { medalFor, medalNames } from '../../results/medal.tsx';
import { ruleNames } from '../../results/rule-names.ts';
import { handOver } from '../../shell/cards/file.tsx';
import { PictureToSave } from '../../shell/cards/picture.tsx';
import { CopyField, linkTo, ShareButton } from '../../shell/cards/share.tsx';
import { showSheet } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { ifReadable, store } from '../../shell/storage/device-store.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { formOf } from './daily-form.ts';
import { medalRows } from './daily-lines.ts';
import { drawPoster } from './daily-poster.ts';
import { problemOf } from './daily-problem.ts';
import { dayWords } from './daily-words.ts';
import './share-day.css';

export interface SharedDay {
  date: string;
  who: Who;
  result: Pick<DayResult, 'score' | 'rules' | 'id'>;
  streak: number;
}

const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export async function showSharedDay(day: SharedDay, signal: AbortSignal): Promise<void> {
  const { date, who, result, streak } = day;
  const rules = formOf(date, { result });
  const [problem, game] = await Promise.all([
    problemOf(date, rules),
    ifReadable(games.get(store, result.id)),
  ]);
  const medal = medalFor(result.score, problem.medals);
  const texts = {
    title: joined('Sjoelbak', ruleNames[rules]),
    onWood: dayName(date, { dateStyle: 'full' }),
    name: players.nameOf(who),
    score: joined(medal && medalNames[medal], dayWords.points(result.score)),
    small: joined(
      game?.contest && conditionsLabel(game.contest),
      streak > 1 && dailyWords.streak(streak),
    ),
  };
  const lines = [
    joined(texts.title, dayName(date)),
    joined(texts.name, texts.score),
    ...medalRows(result.score, problem.medals),
    texts.small,
    linkTo(`daily/${date}`),
  ].filter(Boolean);
  const text = lines.join('\n');
  const save = (png: Blob): void =>
    handOver(new File([png], `sjoelbak-${date}.png`, { type: 'image/png' }), signal);
  showSheet({ title: shellWords.share, kind: 'share-day', signal, isSingle: true }, () => [
    <CopyField label={dailyWords.result} text={text} rows={lines.length + 1}>
      <ShareButton text={text} />
    </CopyField>,
    <div class="picture">
      <PictureToSave
        label={joined(...Object.values(texts))}
        draw={(canvas) => drawPoster({ problem, medal, texts }, canvas)}
        onSave={save}
      />
    </div>,
  ]);
}
