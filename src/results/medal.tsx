// A day's medals. Each has its own number of stars, so none is told by its colour alone.
import type { VNode } from 'preact';
import type { MedalScores } from '../../worker/sjoel/computer/medals.ts';
import { inLanguage } from '../shell/language/language.ts';
import './medal.css';

export type Medal = keyof MedalScores;
export const MEDALS: Medal[] = ['bronze', 'silver', 'gold'];

export const medalNames = inLanguage<Record<Medal, string>>(
  { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
  { bronze: 'Brons', silver: 'Zilver', gold: 'Goud' },
);

export const medalFor = (score: number, scores: MedalScores): Medal | null =>
  MEDALS.findLast((medal) => score >= scores[medal]) ?? null;

/** A row of stars that are ten across, around the origin. */
export function starsOf(medal: Medal): string {
  const count = MEDALS.indexOf(medal) + 1;
  const star = (_: unknown, at: number): string =>
    `M${10 * at - 5 * (count - 1)}-4.6l1.4 3.1 3.4.4-2.5 2.3.7 3.3-3-1.7-3 1.7.7-3.3-2.5-2.3 3.4-.4z`;
  return Array.from({ length: count }, star).join('');
}

export const Stars = ({ medal }: { medal: Medal }): VNode => (
  <svg class="stars" viewBox="-15 -5 30 10" aria-hidden="true">
    <path d={starsOf(medal)} />
  </svg>
);
