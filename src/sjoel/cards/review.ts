import type { Miss } from '../../../worker/sjoel/miss.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import { openSheet } from '../../shell/cards/card.ts';
import { el } from '../../shell/ui/dom.ts';
import { learningWords } from '../learning/words.ts';

export const sumLine = (label: string, figure: number): HTMLElement =>
  el('tr', {}, el('th', { scope: 'row' }, label), el('td', {}, String(figure)));

/** A look back: where the points went, and how the slides missed. */
export function showReview(review: Review, whose: string, signal: AbortSignal): void {
  const text = learningWords.review;
  const misses = (Object.keys(review.misses) as Miss[]).toSorted(
    (a, b) => review.misses[b] - review.misses[a],
  );
  openSheet(
    { title: text.title, kind: 'review', signal },
    whose && el('p', { class: 'aside' }, whose),
    el(
      'table',
      { class: 'sum' },
      el(
        'tbody',
        {},
        review.discsOut > 0 && sumLine(text.outside(review.discsOut), review.lostOutside),
        sumLine(text.uneven, review.lostUneven),
      ),
      el('tfoot', {}, sumLine(text.lost, review.lostOutside + review.lostUneven)),
    ),
    el('h2', {}, text.missed),
    el(
      'table',
      { class: 'sum' },
      ...misses.map((miss) => sumLine(text.misses[miss], review.misses[miss])),
    ),
    review.misses[misses[0]] > 0 && el('p', { class: 'tagline' }, text.tips[misses[0]]),
  );
}
