import type { VNode } from 'preact';
import { bestScores } from '../../results/best.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { showSjoelHelp } from '../cards/help.tsx';
import { matchWords } from '../match/words.ts';
import { titleWords } from '../title-words.ts';
import { goTo, showPage } from './page.ts';
import { LESSON_IDS, lessonWords } from './lesson-words.ts';

const DONE = '✓';

export const lessons: Page = async (visit) => {
  const passed = await bestScores(device, 'lessons', players.current);
  const tile = (mark: string, title: string, about: string, go: () => void): VNode => (
    <li class={mark === DONE ? 'done' : ''}>
      <Button onClick={go}>
        <span class="brass" aria-hidden="true">
          {mark}
        </span>
        <span>
          <strong>{title}</strong>
          {mark === DONE && <span class="unseen">, {lessonWords.done}.</span>}{' '}
          <small>{about}</small>
        </span>
      </Button>
    </li>
  );
  const tiles = LESSON_IDS.map((id, at) => {
    const { title, goal } = lessonWords.each[id];
    return tile(id in passed ? DONE : String(at + 1), title, goal, () => goTo(`lesson/${id}`));
  });
  const practice = tile('∞', lessonWords.practice, matchWords.about.practice, () =>
    goTo('practice'),
  );
  const help = tile('?', shellWords.howToPlay, titleWords.tagline, () =>
    showSjoelHelp([], visit.signal),
  );
  showPage(visit, () => <ul class="tiles">{[help, practice, ...tiles]}</ul>);
};
