// Looks back over a finished game, by playing its slides again.
import { ruleSetOf } from './match-boards.ts';
import { gateAimedAt, whyMissed, type Miss } from './miss.ts';
import type { Slide } from './release.ts';
import { slide, start } from './rules.ts';
import type { State } from './state.ts';
import { bestWith } from './score.ts';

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

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count);

export function review(final: State, slides: readonly Slide[]): Review {
  const { counts, score, bonus } = final;
  const { board, discs: handful } = ruleSetOf(final);
  const [tries, hits] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const misses = { short: 0, wide: 0, rebounded: 0, blocked: 0, foul: 0 };
  let state = start(final);
  for (const move of slides) {
    const slid = slide(state, move);
    if (!slid.ok) break;
    const { gate } = gateAimedAt(move, board);
    tries[gate]++;
    if (slid.state.counts[gate] > state.counts[gate]) hits[gate]++;
    const miss = whyMissed(move, slid.track, board);
    if (miss) misses[miss]++;
    state = slid.state;
  }
  const [all, inside] = [handful + bonus, sum(counts)];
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
