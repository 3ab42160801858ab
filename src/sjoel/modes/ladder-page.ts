import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { Rung } from './ladder.mode.ts';
import { begunIn, goTo, showPage } from './page.ts';
import { words } from './words.ts';

export const ladder: Page = async (visit) => {
  const [climbed, saved] = await Promise.all([
    rungsClimbed(device, players.current),
    begunIn('ladder', Rung),
  ]);
  const rows = words.ladder.opponents.map(([title, way], below) => {
    const [rung, isNext] = [below + 1, below === climbed];
    const isBegun = saved?.rung === rung;
    const label = isBegun ? shellWords.continue : isNext ? shellWords.play : shellWords.playAgain;
    return el(
      'li',
      { class: below < climbed ? 'done' : !isNext && 'locked' },
      el('span', { class: 'brass', 'aria-hidden': 'true' }, below < climbed ? '✓' : String(rung)),
      el(
        'p',
        { id: `rung-${rung}` },
        el('strong', {}, title),
        below < climbed && el('span', { class: 'unseen' }, `, ${words.ladder.beaten}`),
        ' ',
        el('small', {}, `${way} ${words.ladder.mean(RUNGS[below])}`),
      ),
      below > climbed
        ? el('small', {}, words.ladder.locked)
        : button(label, () => goTo(visit, `ladder/${rung}`), {
            class: isNext && 'main',
            autofocus: isNext,
            'aria-describedby': `rung-${rung}`,
          }),
    );
  });
  const about = climbed === RUNGS.length ? words.ladder.top : words.ladder.about;
  showPage(visit, el('p', {}, about), el('ul', { class: 'rungs' }, ...rows));
};
