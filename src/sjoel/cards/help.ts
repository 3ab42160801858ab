import { CLASSIC_BOARD, START_X } from '../../../worker/sjoel/board.ts';
import { controlLists } from '../../shell/cards/controls.ts';
import { el } from '../../shell/ui/dom.ts';
import type { Moment, ShownDisc } from '../contract.ts';
import { BoardCanvas, farEnd, type Region } from '../top-down/board-canvas.ts';
import { learningWords } from '../learning/words.ts';

const lying = (x: number, gate: number, verdict: ShownDisc['verdict'] = 'in'): ShownDisc => ({
  x,
  y: CLASSIC_BOARD.gateCentres[gate],
  lift: 0,
  verdict,
});

function step(
  [title, text]: string[],
  region: Region,
  moment: Omit<Moment, 'board'>,
  signal: AbortSignal,
): HTMLElement {
  const frame = el('div', { class: 'help-picture' });
  new BoardCanvas(frame, () => region, signal).draw({ ...moment, board: CLASSIC_BOARD });
  if (moment.aim) frame.append(el('i', { class: 'band' }));
  return el('section', {}, frame, el('h2', {}, title), el('p', {}, text));
}

export function help(moreKeys: string[][], signal: AbortSignal): Node[] {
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
  const { touch, mouse, keys } = learningWords.help;
  return [
    el(
      'div',
      { class: 'help-steps' },
      step(learningWords.help.slide, { from: -16, to: 56 }, pulling, signal),
      step(learningWords.help.line, region, { discs: judged, aim: null }, signal),
      step(learningWords.help.sets, region, { discs: set, aim: null }, signal),
    ),
    ...controlLists({ touch, mouse, keys: [...keys, ...moreKeys] }),
  ];
}
