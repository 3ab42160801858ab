import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CLASSIC_BOARD, START_X } from '../../../worker/sjoel/board.ts';
import { ruleNames } from '../../results/rule-names.ts';
import { showHelp } from '../../shell/cards/help.tsx';
import type { Moment, ShownDisc } from '../contract.ts';
import { BoardCanvas, farEnd, type Region } from '../top-down/board-canvas.ts';
import { learningWords } from '../learning/words.ts';
import { FORMS } from '../match/forms.ts';
import { matchWords } from '../match/words.ts';
import './help.css';
import '../input/band.css';

const lying = (x: number, gate: number, verdict: ShownDisc['verdict'] = 'in'): ShownDisc => ({
  x,
  y: CLASSIC_BOARD.gateCentres[gate],
  lift: 0,
  verdict,
});

interface StepProps {
  told: string[];
  region: Region;
  moment: Omit<Moment, 'board'>;
}

function Step({ told: [title, text], region, moment }: StepProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const closed = new AbortController();
    if (frame.current)
      new BoardCanvas(frame.current, () => region, closed.signal).draw({
        ...moment,
        board: CLASSIC_BOARD,
      });
    return () => closed.abort();
  }, [region, moment]);
  return (
    <section>
      <div class="help-picture" ref={frame} children={moment.aim && <i class="band" />} />
      <h2>{title}</h2>
      <p>{text}</p>
    </section>
  );
}

export function showSjoelHelp(moreKeys: string[][], signal: AbortSignal): void {
  const aim = { lane: CLASSIC_BOARD.gateCentres[1], angle: 0, power: 0.75, guided: false };
  const pulling = { discs: [lying(START_X, 1, 'out')], aim };
  const judged = [
    lying(184, 0),
    lying(172.4, 1, 'under-bar'),
    lying(175.4, 2),
    lying(161, 3, 'out'),
  ];
  const set = [0, 1, 2, 3].map((gate) => lying(197.4, gate));
  const { to } = farEnd(CLASSIC_BOARD);
  const region = { from: to - 72, to };
  const { touch, mouse, keys, slide, line, sets, forms } = learningWords.help;
  const steps = (
    <div class="help-steps">
      <Step told={slide} region={{ from: -16, to: 56 }} moment={pulling} />
      <Step told={line} region={region} moment={{ discs: judged, aim: null }} />
      <Step told={sets} region={region} moment={{ discs: set, aim: null }} />
      <section class="forms">
        <h2>{forms}</h2>
        <ul>
          {FORMS.map((rules) => (
            <li>
              <b>{ruleNames[rules]}.</b> {matchWords.about[rules]}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
  showHelp(steps, { touch, mouse, keys: [...keys, ...moreKeys] }, signal);
}
