// The ladder, with an opponent on each rung. It is read from the bottom, as it is climbed.
import type { Ref, VNode } from 'preact';
import { RUNGS } from '../../../worker/sjoel/rule-sets.ts';
import { computerWords } from '../../results/computers.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { Face } from '../opponent/face.tsx';
import { FinishSwatch } from '../prizes/finish-picker.tsx';
import { prizeWords } from '../prizes/words.ts';
import { ladderWords } from './ladder-words.ts';
import '../../shell/ui/brass.css';

const CUP = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v5M8 20h8';

const Prizes = ({ rung }: { rung: number }): VNode => (
  <small class="prizes">
    <span class="unseen">{ladderWords.prize}: </span>
    <span>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={CUP} />
      </svg>
      {prizeWords.prizes[rung - 1]}
    </span>{' '}
    <span>
      <FinishSwatch rung={rung} />
      {prizeWords.finishes[rung - 1]}
    </span>
  </small>
);

interface Props {
  climbed: number;
  /** The rung whose match is saved. */
  begun: number | undefined;
  /** Gets the rung where the player stands. */
  here?: Ref<HTMLLIElement>;
  onPlay(rung: number): void;
}

export function Rungs({ climbed, begun, here, onPlay }: Props): VNode {
  const rows = RUNGS.map((mean, below) => {
    const [rung, isNext, isDone] = [below + 1, below === climbed, below < climbed];
    const isHere = rung === Math.min(climbed + 1, RUNGS.length);
    const unbegun = isNext ? shellWords.play : shellWords.playAgain;
    return (
      <li
        class={isDone ? 'done' : isNext ? '' : 'locked'}
        style={{ order: -rung }}
        aria-current={isHere ? 'step' : undefined}
        ref={isHere ? here : undefined}
      >
        <div class="rung" aria-hidden="true">
          <Face rung={rung} mood={isDone ? 'lost' : isNext ? 'greeting' : 'close'} />
          <span class="brass">{isDone ? '✓' : rung}</span>
        </div>
        <div class="about">
          <p id={`rung-${rung}`}>
            <strong>{computerWords.rungs[below]}</strong>
            {isDone && <span class="unseen">, {ladderWords.beaten}</span>}{' '}
            {isHere && <mark>{ladderWords.here}</mark>}{' '}
            <small>{`${ladderWords.ways[below]} ${ladderWords.mean(mean)}`}</small>
            <Prizes rung={rung} />
          </p>
          {below > climbed ? (
            <small>{ladderWords.locked}</small>
          ) : (
            <Button main={isNext} aria-describedby={`rung-${rung}`} onClick={() => onPlay(rung)}>
              {rung === begun ? shellWords.continue : unbegun}
            </Button>
          )}
        </div>
      </li>
    );
  });
  return <ol class="rungs">{rows}</ol>;
}
