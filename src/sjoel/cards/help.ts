import { GATE_CENTRES, START_X } from '../../../worker/sjoel/board.ts';
import { controlLists } from '../../shell/cards/controls.ts';
import { el } from '../../shell/ui/dom.ts';
import type { Moment, ShownDisc } from '../contract.ts';
import { FAR_END, BoardCanvas, type Region } from '../top-down/board-canvas.ts';
import { words } from '../words.ts';

const lying = (x: number, gate: number, verdict: ShownDisc['verdict'] = 'in'): ShownDisc => ({
  x,
  y: GATE_CENTRES[gate],
  lift: 0,
  verdict,
});

function step(
  [title, text]: string[],
  region: Region,
  moment: Moment,
  signal: AbortSignal,
): HTMLElement {
  const frame = el('div', { class: 'help-picture' });
  new BoardCanvas(frame, region, signal).draw(moment);
  if (moment.aim) frame.append(el('i', { class: 'band' }));
  return el('section', {}, frame, el('h2', {}, title), el('p', {}, text));
}

export function help(moreKeys: string[][], signal: AbortSignal): Node[] {
  const aim = { lane: GATE_CENTRES[1], angle: 0, power: 0.75, guided: false };
  const pulling = { discs: [lying(START_X, 1, 'out')], aim };
  const judged = [
    lying(184, 0),
    lying(172.4, 1, 'under-bar'),
    lying(175.4, 2),
    lying(161, 3, 'out'),
  ];
  const set = [0, 1, 2, 3].map((gate) => lying(197.4, gate));
  const region = { ...FAR_END, from: FAR_END.to - 72 };
  const { touch, mouse, keys } = words.help;
  return [
    el(
      'div',
      { class: 'help-steps' },
      step(words.help.slide, { from: -16, to: 56 }, pulling, signal),
      step(words.help.line, region, { discs: judged, aim: null }, signal),
      step(words.help.sets, region, { discs: set, aim: null }, signal),
    ),
    ...controlLists({ touch, mouse, keys: [...keys, ...moreKeys] }),
  ];
}
