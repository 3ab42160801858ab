// What a player's latest slides say about them. Each slide is its miss, or null if it scored.
import type { Miss } from '../../../worker/sjoel/miss.ts';

type Outcomes = readonly (Miss | null)[];

/** A disc in the way says nothing of the hand. */
const latest = (outcomes: Outcomes, count: number): Outcomes =>
  outcomes.filter((miss) => miss !== 'blocked').slice(-count);

/** Six of the last eight went in. */
export const hasKnack = (outcomes: Outcomes): boolean =>
  latest(outcomes, 8).filter((miss) => !miss).length >= 6;

/** Eight in a row did not. */
export const keepsMissing = (outcomes: Outcomes): boolean =>
  latest(outcomes, 8).filter(Boolean).length === 8;
