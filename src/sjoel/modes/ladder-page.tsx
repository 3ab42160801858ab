import { createRef } from 'preact';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { FinishPicker } from '../prizes/finish-picker.tsx';
import { Rung } from './ladder.mode.ts';
import { begunIn } from '../../results/begun.ts';
import { goTo, showPage } from './page.ts';
import { Rungs } from './ladder-rungs.tsx';
import { ladderWords } from './ladder-words.ts';
import './ladder.css';

export const ladder: Page = async (visit) => {
  const [climbed, saved] = await Promise.all([
    rungsClimbed(device, players.current),
    begunIn('ladder', Rung),
  ]);
  const here = createRef<HTMLLIElement>();
  const onPlay = (rung: number): void => goTo(`ladder/${rung}`);
  showPage(visit, () => (
    <>
      <p>{climbed === RUNGS.length ? ladderWords.top : ladderWords.about}</p>
      <div class="climb" tabIndex={0}>
        <Rungs {...{ climbed, here, onPlay }} begun={saved?.rung} />
      </div>
      <FinishPicker />
    </>
  ));
  const [row, list] = [here.current, here.current?.closest('.climb')];
  if (!row || !list) return;
  // The finishes come a moment later, and a phone may be turned.
  const watcher = new ResizeObserver(() => row.scrollIntoView({ block: 'center' }));
  watcher.observe(list);
  visit.signal.addEventListener('abort', () => watcher.disconnect());
};
