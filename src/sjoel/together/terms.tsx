// The format of a match on several devices.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { SCORED } from '../../../worker/sjoel/rule-sets.ts';
import { boardName } from '../../results/conditions.ts';
import { freshSeed } from '../../shell/ui/fields.ts';
import { formatFields } from '../match/format.tsx';
import { matchWords } from '../match/words.ts';
import { words } from '../words.ts';
import { Terms, USUAL } from './rulebook.ts';

const orUsual = (terms: unknown): Terms => (v.is(Terms, terms) ? terms : USUAL);

export const freshTerms = (like?: unknown): Terms => ({ ...orUsual(like), seed: freshSeed() });

export function describe(terms: unknown): string {
  const { rules, board, turnAbout, games } = orUsual(terms);
  return [
    words.ruleSets[rules],
    board && boardName(board),
    matchWords.turnAbout[turnAbout ?? 'game'],
    games > 1 && matchWords.gamesEach(games),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function termsFields(
  first: unknown,
  onChange: (terms: Terms) => void,
): { shown: VNode; whyNot(): string | false } {
  const terms = signal(orUsual(first));
  const fieldsOf = formatFields(terms.value, SCORED, (change) =>
    onChange((terms.value = orUsual({ ...terms.value, ...change }))),
  );
  function Fields(): VNode {
    const { rules, turns, series, board, realHand } = fieldsOf(terms.value);
    return (
      <div class="terms">
        <div>{[rules, turns, series]}</div>
        <div>{board}</div>
        <div>{realHand}</div>
      </div>
    );
  }
  return { shown: <Fields />, whyNot: () => fieldsOf(terms.value).whyNot };
}
