import type { VNode } from 'preact';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { words } from '../words.ts';
import './cards.css';
import '../../shell/ui/brass.css';

/** The four counts, with a bead for each disc. Beads that are part of a set are filled. */
export const Tally = ({ counts }: { counts: readonly number[] }): VNode => (
  <ul class="tally">
    {counts.map((count, compartment) => (
      <li>
        <span class="unseen">{words.inThe(count, VALUES[compartment])}</span>
        <span class="brass" aria-hidden="true">
          {VALUES[compartment]}
        </span>
        <span class="beads">
          {Array.from({ length: count }, (_, bead) => (
            <i class={bead < Math.min(...counts) ? 'set' : ''} />
          ))}
        </span>
        <b aria-hidden="true">{count}</b>
      </li>
    ))}
  </ul>
);
