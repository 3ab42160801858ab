// The format of a match on several devices.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { SCORED } from '../../../worker/sjoel/rule-sets.ts';
import { boardName, conditionWords } from '../../results/conditions.ts';
import { switchRow } from '../../shell/cards/sheets.ts';
import { Choice, holding } from '../../shell/ui/controls.tsx';
import { freshSeed } from '../../shell/ui/fields.ts';
import { boardFields } from '../match/board-fields.ts';
import { GAMES, TURNS } from '../match/new-match.ts';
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
  const terms = { ...orUsual(first) };
  const now = signal(terms);
  function change(to: Partial<Terms> = {}): void {
    Object.assign(terms, to);
    if (to.rules === 'classic') Object.assign(terms, { board: null, tours: false });
    board.show();
    onChange((now.value = { ...terms }));
  }
  const board = boardFields(terms, change);
  board.show();
  const hand = switchRow({
    label: conditionWords.realHand,
    hint: words.realHandHint,
    get: () => terms.realHand,
    set: (realHand) => change({ realHand }),
  });
  const Fields = (): VNode => (
    <div class="terms">
      <div>
        <Choice
          label={matchWords.rules}
          options={SCORED.map((name) => [name, words.ruleSets[name]] as const)}
          value={now.value.rules}
          onChoose={(rules) => change({ rules })}
        />
        <Choice
          label={matchWords.turns}
          options={TURNS.map((each) => [each, matchWords.turnAbout[each ?? 'game']] as const)}
          value={now.value.turnAbout}
          onChoose={(turnAbout) => change({ turnAbout })}
        />
        <Choice
          label={matchWords.series}
          options={GAMES.map((count) => [count, matchWords.gamesEach(count)] as const)}
          value={now.value.games}
          onChoose={(games) => change({ games })}
        />
      </div>
      <div
        ref={holding(...board.elements)}
        onInput={({ target }) => target instanceof HTMLInputElement && change()}
      />
      <div ref={holding(hand)} />
    </div>
  );
  return { shown: <Fields />, whyNot: board.whyNot };
}
