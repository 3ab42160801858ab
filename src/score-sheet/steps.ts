import type { Reckoning } from '../../worker/score-sheet/clerk.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import { el } from '../shell/ui/dom.ts';
import { cell } from './parts.ts';
import { words } from './words.ts';

const line = (label: string, points: number): HTMLElement =>
  el('tr', {}, el('th', { scope: 'row' }, label), cell(points));

/** The sum, step by step: first the sets, then what is left over in each compartment. */
export function steps({ sum, discs, most }: Reckoning): HTMLElement {
  const spares = sum.spare.map((count, at) => {
    return count > 0 && line(words.spareLine(count, VALUES[at]), sum.sparePoints[at]);
  });
  return el(
    'table',
    {},
    el('caption', { class: 'aside' }, words.discsOf(discs, most)),
    el('tbody', {}, line(words.setsLine(sum.sets), sum.setPoints), ...spares),
  );
}
