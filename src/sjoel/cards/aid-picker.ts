import { AIDS } from '../../../worker/sjoel/conditions.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { conditionWords } from '../../results/conditions.ts';
import { currentName } from '../../results/roster.ts';
import { el } from '../../shell/ui/dom.ts';
import type { Play } from '../../shell/play/play.ts';
import { aidOf, chooseAid, usualAid } from '../aids.ts';
import { seatOf } from '../match/match.ts';
import { words } from '../words.ts';

/** The three aids side by side, for the settings. During a match they are the player's own. */
export function aidPicker(play: Play<Sjoel> | null): HTMLElement {
  const player = play ? seatOf(play.options).name : currentName();
  const chosen = play ? aidOf(play.options) : usualAid();
  const choices = AIDS.map((aid) => {
    const [name, id] = [conditionWords.aids[aid], `about-${aid}`];
    const input = el('input', {
      type: 'radio',
      name: 'aid',
      checked: aid === chosen,
      'aria-label': name,
      'aria-describedby': id,
    });
    input.addEventListener('change', () => chooseAid(aid, play));
    return el('label', {}, input, el('strong', {}, name), el('small', { id }, words.aids[aid]));
  });
  const legend = player ? words.aidOf(player) : words.aid;
  return el('fieldset', { class: 'aids' }, el('legend', {}, legend), ...choices);
}
