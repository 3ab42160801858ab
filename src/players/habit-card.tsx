// What has cost a player most lately. It is filled in after the page has opened.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { moment } from '../history/dates.ts';
import { Section } from '../history/parts.tsx';
import type { FinishedGame } from '../results/history.ts';
import { LessonButton } from '../results/review/lesson.tsx';
import { Key, Picture } from '../results/review/picture.tsx';
import { habitWords } from '../results/review/words.ts';
import { lastView } from '../shell/app/last-view.ts';
import { FEWEST_GAMES, habitOver, type Habit } from './habit.ts';
import { latestStudies, type Studied } from './studies.ts';
import { words } from './words.ts';

function Course({ studied, habit: { costs } }: { studied: Studied[]; habit: Habit }): VNode {
  const most = Math.max(...costs.map((cost) => cost ?? 0));
  return (
    <ol aria-label={words.habit.course}>
      {costs.map((cost, at) => (
        <li>
          <span>
            <i style={{ height: `${(100 * (cost ?? 0)) / most}%` }} />
          </span>
          <b aria-hidden={cost === null}>{cost ?? '–'}</b>
          <span class="unseen">
            {cost === null && words.habit.notFound}, {moment(studied[at].game.playedAt)}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Found({ studied }: { studied: Studied[] }): VNode {
  const { length } = studied;
  if (length < FEWEST_GAMES) return <p class="aside">{words.habit.tooFew(FEWEST_GAMES)}</p>;
  const studies = studied.map(({ study }) => study);
  const [habit, marks] = [habitOver(studies), studies.flatMap((study) => study.marks)];
  return (
    <>
      <p>
        {habit
          ? habitWords.costEach(habitWords.causes[habit.cause], habit.points, habit.found, length)
          : words.habit.none(length)}
      </p>
      <div class="marks">
        <Picture {...studies[length - 1]} marks={marks} cause={habit?.cause} />
        <Key marks={marks} />
      </div>
      {habit && (
        <>
          <p class="aside" aria-hidden="true">
            {words.habit.course}
          </p>
          <Course studied={studied} habit={habit} />
          <LessonButton cause={habit.cause} view={lastView.get()} />
        </>
      )}
    </>
  );
}

/** `games` are one player's, oldest first. */
export function HabitCard({ games }: { games: FinishedGame[] }): VNode {
  const shown = useSignal<{ of: FinishedGame[]; studied: Studied[] | null } | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    void latestStudies(games, leaving.signal)
      .catch(() => null)
      .then((studied) => leaving.signal.aborted || (shown.value = { of: games, studied }));
    return () => leaving.abort();
  }, [games]);
  const studied = shown.value?.of === games ? shown.value.studied : undefined;
  return (
    <Section kind="habit" title={words.habit.title}>
      {studied ? (
        <Found studied={studied} />
      ) : (
        <p class={studied === null || games.length < FEWEST_GAMES ? 'aside' : 'aside awaited'}>
          {studied === null ? words.habit.failed : words.habit.looking}
        </p>
      )}
    </Section>
  );
}
