import { button, el, svg } from '../ui/dom.ts';
import { words } from '../language/words.ts';
import { actions, mainButton, openCard } from './card.ts';

/** What else there is to do than to turn. */
export interface Ways {
  /** Those that can be played upright. */
  views: { title: string; go(): void }[];
  leave(): void;
}

/** Gives the way to close it. A tall desktop window cannot be turned, so it gets other advice. */
export function showRotateCard(
  why: string,
  { views, leave }: Ways,
  signal: AbortSignal,
): () => void {
  const turnable = matchMedia('(pointer: coarse)').matches;
  const picture = svg(
    'svg',
    { viewBox: '0 0 120 90', 'aria-hidden': 'true' },
    svg('rect', { x: 12, y: 8, width: 44, height: 74, rx: 6, opacity: 0.35 }),
    svg('rect', { x: 34, y: 38, width: 74, height: 44, rx: 6 }),
    svg('path', { d: turnable ? 'M66 10q26 0 28 20m-7-6l7 7 6-8' : 'M66 22h36m-7-7l7 7-7 7' }),
  );
  return openCard(
    { title: turnable ? words.rotate : words.widen, kind: 'rotate', signal, topmost: true },
    picture,
    el('p', {}, why),
    actions(
      ...views.map(({ title, go }) => mainButton(words.goOnIn(title), go)),
      button(words.toTitle, leave),
    ),
  ).close;
}
