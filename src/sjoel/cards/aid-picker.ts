import { AIDS } from '../../../worker/sjoel/conditions.ts';
import { conditionWords } from '../../results/conditions.ts';
import { players } from '../../results/device.ts';
import { el } from '../../shell/ui/dom.ts';
import { aidOf, chooseAid, usualAid } from '../aids.ts';
import { namesIn } from '../match/new-match.ts';
import { words } from '../words.ts';

/** The three aids side by side, for the settings. During a match they are the player's own. */
export function aidPicker(at: Parameters<typeof chooseAid>[1]): HTMLElement {
  const options = at?.play.options;
  const player = options ? namesIn(options.match)[options.shown.seat] : players.who().name;
  const chosen = options ? aidOf(options) : usualAid();
  const choices = AIDS.map((aid) => {
    const [name, id] = [conditionWords.aids[aid], `about-${aid}`];
    const input = el('input', {
      type: 'radio',
      name: 'aid',
      checked: aid === chosen,
      'aria-label': name,
      'aria-describedby': id,
    });
    input.addEventListener('change', () => chooseAid(aid, at));
    return el('label', {}, input, el('strong', {}, name), el('small', { id }, words.aids[aid]));
  });
  const legend = player ? words.aidOf(player) : words.aid;
  return el('fieldset', { class: 'aids' }, el('legend', {}, legend), ...choices);
}
