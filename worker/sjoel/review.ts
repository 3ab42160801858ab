// Looks back over a finished game, by playing its slides again.
import { BAR_FRONT, GATE_CENTRES, RADIUS, START_X } from './board.ts';
import type { Slide } from './release.ts';
import { RULE_SETS } from './rule-sets.ts';
import { slide, start, type State } from './rules.ts';
import { bestWith } from './score.ts';
import type { Track } from './track.ts';

export type Miss = 'short' | 'wide' | 'rebounded' | 'blocked';

export interface Review {
  /** For each gate: the slides that pointed nearest to it, and those that scored there. */
  tries: number[];
  hits: number[];
  misses: Record<Miss, number>;
  /** The discs that never went in, and the points that they would have brought. */
  discsOut: number;
  lostOutside: number;
  /** The points that the discs which did go in would have gained in the best compartments. */
  lostUneven: number;
}

function gateAimedAt({ lane, angle }: Slide): number {
  const y = lane + angle * (BAR_FRONT - START_X);
  const misses = GATE_CENTRES.map((gate) => Math.abs(gate - y));
  return misses.indexOf(Math.min(...misses));
}

function whyMissed({ contacts }: Track): Miss {
  const first = contacts.find(({ kind, x }) => kind !== 'rail' || x > BAR_FRONT - RADIUS);
  if (!first) return 'short';
  if (first.kind === 'disc' || first.kind === 'pile') return 'blocked';
  return first.kind === 'back-wall' ? 'rebounded' : 'wide';
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count);

export function review(final: State, slides: readonly Slide[]): Review {
  const { rules, counts, score, bonus } = final;
  const [tries, hits] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const misses = { short: 0, wide: 0, rebounded: 0, blocked: 0 };
  let state = start({ rules });
  for (const move of slides) {
    const slid = slide(state, move);
    if (!slid.ok) break;
    const gate = gateAimedAt(move);
    tries[gate]++;
    if (slid.state.counts[gate] > state.counts[gate]) hits[gate]++;
    if (sum(slid.state.counts) <= sum(state.counts)) misses[whyMissed(slid.track)]++;
    state = slid.state;
  }
  const [all, inside] = [RULE_SETS[rules].discs + bonus, sum(counts)];
  // Bonus discs make no sets, so they are worth 4 at best.
  const best = (discs: number): number =>
    bestWith(Math.min(discs, all - bonus)) + 4 * Math.max(discs - all + bonus, 0);
  const lostOutside = best(all) - best(inside);
  return {
    tries,
    hits,
    misses,
    discsOut: all - inside,
    lostOutside,
    lostUneven: best(inside) - score,
  };
}
