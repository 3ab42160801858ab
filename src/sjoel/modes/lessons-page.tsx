import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { OpenedLesson } from '../../../worker/sjoel/computer/lesson-searches.ts';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import { bestScores } from '../../results/best.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { showSjoelHelp } from '../cards/help.tsx';
import { matchWords } from '../match/words.ts';
import { titleWords } from '../title-words.ts';
import { LessonPicture } from './lesson-picture.tsx';
import { LESSON_GROUPS, LESSON_IDS, lessonWords } from './lesson-words.ts';
import styles from './lessons.module.css';
import { goTo, showPage } from './page.ts';
import '../../shell/ui/brass.css';

const door = (mark: string, title: string, about: string, go: () => void): VNode => (
  <Button onClick={go}>
    <span class="brass" aria-hidden="true">
      {mark}
    </span>
    <span>
      <strong>{title}</strong> <small>{about}</small>
    </span>
  </Button>
);

export const lessons: Page = async (visit) => {
  const opened = signal<OpenedLesson[]>([]);
  // The list does not wait for its pictures, and works without them.
  searcher
    .call((search) => Promise.all(LESSON_IDS.map(async (id) => search.openLesson(id))))
    .then((all) => (opened.value = all))
    .catch(() => {});
  const passed = await bestScores(device, 'lessons', players.current);

  const tile = (id: LessonId): VNode => (
    <li>
      <Button onClick={() => goTo(`lesson/${id}`)}>
        <LessonPicture lesson={opened.value.at(LESSON_IDS.indexOf(id))} />
        <strong>{lessonWords.each[id].title}</strong>
        {id in passed && (
          <>
            <span class="unseen">, {lessonWords.done}.</span>
            <svg class={styles.done} viewBox="0 0 24 24" aria-hidden="true">
              <path d="M6 12.5l4 4 8-9" />
            </svg>
          </>
        )}
      </Button>
    </li>
  );
  showPage(visit, () => (
    <>
      <div class={styles.doors}>
        {door('?', shellWords.howToPlay, titleWords.tagline, () => showSjoelHelp([], visit.signal))}
        {door('∞', lessonWords.practice, matchWords.about.practice, () => goTo('practice'))}
      </div>
      {LESSON_GROUPS.map(([group, ids]) => (
        <section class={styles.group}>
          <h2>{lessonWords.groups[group]}</h2>
          <ul>{ids.map(tile)}</ul>
        </section>
      ))}
    </>
  ));
};
