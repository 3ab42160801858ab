import { contestLabel, CONTESTS, recordOf } from '../../results/contests.ts';
import { bestScores } from '../../results/best.ts';
import { currentName } from '../../results/roster.ts';
import { el, setText } from '../../shell/ui/dom.ts';
import { settingChanges } from '../../shell/storage/settings.ts';
import { usualAid } from '../aids.ts';
import { words } from '../words.ts';

/** For the title card: the best Classic score with the aid that Play would use, or else with another. */
export async function bestScoreNote(signal: AbortSignal): Promise<HTMLElement> {
  const bestOf = await bestScores('sjoelbak', currentName());
  const records = CONTESTS.flatMap((contest) => {
    const best = bestOf(recordOf('classic', contest));
    return best ? { best, contest } : [];
  });
  const note = el('p', { class: 'aside', hidden: records.length === 0 });
  const show = (): void => {
    const record = records.find(({ contest }) => contest.aid === usualAid()) ?? records.at(0);
    if (record) setText(note, words.best(record.best, contestLabel(record.contest)));
  };
  settingChanges.addEventListener('change', show, { signal });
  show();
  return note;
}
