import type { Position } from '../../../worker/contract.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Sjoel } from '../../../worker/sjoel/game.ts';
import type { Sum } from '../../../worker/sjoel/score.ts';
import { actions, openCard } from '../../shell/cards/card.ts';
import type { Host } from '../../shell/contract.ts';
import { button, el } from '../../shell/dom.ts';
import { words as shellWords } from '../../shell/words.ts';
import { tally } from '../tally.ts';
import { words } from '../words.ts';

const line = (label: string, points: number): HTMLElement =>
  el('tr', {}, el('th', { scope: 'row' }, label), el('td', {}, String(points)));

function sumTable({ sets, setPoints, spare, sparePoints, total }: Sum): HTMLElement {
  const spares = spare.map((count, compartment) => {
    return count > 0 && line(words.spareLine(count, VALUES[compartment]), sparePoints[compartment]);
  });
  return el(
    'table',
    { class: 'sum' },
    el('tbody', {}, line(words.setsLine(sets), setPoints), ...spares),
    el('tfoot', {}, line(words.total, total)),
  );
}

/** No button has the focus, so that one Space too many does not sweep the score away. */
export function showFinalCard(
  { state, scene }: Position<Sjoel>,
  earlierBest: number | null,
  host: Host,
  signal: AbortSignal,
): void {
  const standing = earlierBest !== null && earlierBest >= state.score ? earlierBest : null;
  openCard(
    { title: words.finalScore(state.score), kind: 'final', signal },
    el('p', { class: 'tagline' }, standing === null ? words.newBest : words.best(standing, false)),
    el('div', { class: 'side-by-side' }, tally(state.counts, scene.sum), sumTable(scene.sum)),
    actions(
      button(words.playAgain, () => host.newGame(), { class: 'main' }),
      button(shellWords.toTitle, () => host.toTitle()),
    ),
  );
}
