import { bestScores } from '../../results/best.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { matchWords } from '../match/words.ts';
import { goTo, showPage } from './page.ts';
import { LESSON_IDS, words } from './words.ts';

export const lessons: Page = async (visit) => {
  const passed = await bestScores(device, 'lessons', players.current);
  const tile = (
    mark: string,
    title: string,
    about: string,
    link: string,
    isDone = false,
  ): HTMLElement => {
    const element = button(el('span', { class: 'brass', 'aria-hidden': 'true' }, mark), () =>
      goTo(visit, link),
    );
    element.append(
      el(
        'span',
        {},
        el('strong', {}, title),
        isDone && el('span', { class: 'unseen' }, `, ${words.lessons.done}.`),
        ' ',
        el('small', {}, about),
      ),
    );
    return el('li', { class: isDone && 'done' }, element);
  };
  const tiles = LESSON_IDS.map((id, at) => {
    const { title, goal } = words.lessons.each[id];
    const isDone = id in passed;
    return tile(isDone ? '✓' : String(at + 1), title, goal, `lesson/${id}`, isDone);
  });
  const practice = tile('∞', words.lessons.practice, matchWords.about.practice, 'practice');
  showPage(visit, el('ul', { class: 'tiles' }, practice, ...tiles));
};
