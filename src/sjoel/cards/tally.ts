import { VALUES } from '../../../worker/sjoel/board.ts';
import { el } from '../../shell/ui/dom.ts';
import { words } from '../words.ts';

/** The four counts, with a bead for each disc. Beads that are part of a set are filled. */
export function tally(counts: readonly number[], sets: number): HTMLElement {
  const rows = counts.map((count, compartment) => {
    const beads = Array.from({ length: count }, (_, bead) =>
      el('i', { class: bead < sets && 'set' }),
    );
    return el(
      'li',
      {},
      el('span', { class: 'unseen' }, words.inThe(count, VALUES[compartment])),
      el('span', { class: 'brass', 'aria-hidden': 'true' }, String(VALUES[compartment])),
      el('span', { class: 'beads' }, ...beads),
      el('b', { 'aria-hidden': 'true' }, String(count)),
    );
  });
  return el('ul', { class: 'tally' }, ...rows);
}
