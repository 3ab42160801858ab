import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { computerWords } from '../../results/computers.ts';
import { device, players } from '../../results/device.ts';
import type { Page } from '../../shell/app/contract.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { rungsClimbed } from '../../results/progress.ts';
import { Rung } from './ladder.mode.ts';
import { begunIn } from './begun.ts';
import { goTo, showPage } from './page.ts';
import { ladderWords } from './ladder-words.ts';

export const ladder: Page = async (visit) => {
  const [climbed, saved] = await Promise.all([
    rungsClimbed(device, players.current),
    begunIn('ladder', Rung),
  ]);
  const rows = ladderWords.ways.map((way, below) => {
    const [rung, isNext] = [below + 1, below === climbed];
    const isBegun = saved?.rung === rung;
    const label = isBegun ? shellWords.continue : isNext ? shellWords.play : shellWords.playAgain;
    const [id, isDone] = [`rung-${rung}`, below < climbed];
    return (
      <li class={isDone ? 'done' : isNext ? '' : 'locked'}>
        <span class="brass" aria-hidden="true">
          {isDone ? '✓' : rung}
        </span>
        <p id={id}>
          <strong>{computerWords.rungs[below]}</strong>
          {isDone && <span class="unseen">, {ladderWords.beaten}</span>}{' '}
          <small>{`${way} ${ladderWords.mean(RUNGS[below])}`}</small>
        </p>
        {below > climbed ? (
          <small>{ladderWords.locked}</small>
        ) : (
          <Button main={isNext} aria-describedby={id} onClick={() => goTo(`ladder/${rung}`)}>
            {label}
          </Button>
        )}
      </li>
    );
  });
  const about = climbed === RUNGS.length ? ladderWords.top : ladderWords.about;
  showPage(visit, () => [<p>{about}</p>, <ul class="rungs">{rows}</ul>]);
};
