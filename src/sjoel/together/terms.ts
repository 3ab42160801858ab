// The format of a match on several devices.
import * as v from 'valibot';
import { SCORED } from '../../../worker/sjoel/rule-sets.ts';
import { boardName, conditionWords } from '../../results/conditions.ts';
import { switchRow } from '../../shell/cards/sheets.ts';
import { el } from '../../shell/ui/dom.ts';
import { choice, freshSeed, labelled } from '../../shell/ui/fields.ts';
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
): { element: HTMLElement; whyNot(): string | false } {
  const terms = { ...orUsual(first) };
  function change(to: Partial<Terms> = {}): void {
    Object.assign(terms, to);
    if (to.rules === 'classic') Object.assign(terms, { board: null, tours: false });
    rules.selectedIndex = SCORED.indexOf(terms.rules);
    board.show();
    onChange({ ...terms });
  }
  const rules = choice(
    matchWords.rules,
    SCORED.map((name) => [name, words.ruleSets[name]] as const),
    terms.rules,
    (chosen) => change({ rules: chosen }),
  );
  const turns = choice(
    matchWords.turns,
    TURNS.map((each) => [each, matchWords.turnAbout[each ?? 'game']] as const),
    terms.turnAbout,
    (turnAbout) => change({ turnAbout }),
  );
  const series = choice(
    matchWords.series,
    GAMES.map((count) => [count, matchWords.gamesEach(count)] as const),
    terms.games,
    (games) => change({ games }),
  );
  const board = boardFields(terms, change);
  board.show();
  const boards = el('div', {}, ...board.elements);
  boards.addEventListener('input', ({ target }) => target instanceof HTMLInputElement && change());
  const element = el(
    'div',
    { class: 'terms' },
    el(
      'div',
      {},
      labelled(matchWords.rules, rules),
      labelled(matchWords.turns, turns),
      labelled(matchWords.series, series),
    ),
    boards,
    switchRow({
      label: conditionWords.realHand,
      hint: words.realHandHint,
      get: () => terms.realHand,
      set: (realHand) => change({ realHand }),
    }),
  );
  return { element, whyNot: board.whyNot };
}
