import type { Miss } from '../../../worker/sjoel/miss.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import { showSheet } from '../../shell/cards/show.tsx';
import { reviewWords } from './review-words.ts';
import { Sum } from './sum.tsx';

/** A look back: where the points went, and how the slides missed. */
export function showReview(review: Review, whose: string, signal: AbortSignal): void {
  const text = reviewWords;
  const misses = (Object.keys(review.misses) as Miss[]).toSorted(
    (a, b) => review.misses[b] - review.misses[a],
  );
  const { discsOut, lostOutside, lostUneven } = review;
  showSheet({ title: text.title, kind: 'review', signal }, () => (
    <>
      {whose && <p class="aside">{whose}</p>}
      <Sum
        lines={[discsOut > 0 && [text.outside(discsOut), lostOutside], [text.uneven, lostUneven]]}
        total={[text.lost, lostOutside + lostUneven]}
      />
      <h2>{text.missed}</h2>
      <Sum lines={misses.map((miss) => [text.misses[miss], review.misses[miss]])} />
      {review.misses[misses[0]] > 0 && <p class="tagline">{text.tips[misses[0]]}</p>}
    </>
  ));
}
