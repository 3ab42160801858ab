import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import { levelOf } from '../../worker/who.ts';
import { el } from '../shell/ui/dom.ts';
import { conditionsKey, conditionsLabel, ALL_CONDITIONS } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { locale } from './format.ts';
import { nameOf } from './parts.ts';
import { whoPlayed, type Filter } from './selection.ts';
import { words } from './words.ts';

type Choice = [value: string, label: string];

/** People by name, then computers by level. */
function playersOf(games: FinishedGame[]): Choice[] {
  const { compare } = new Intl.Collator(locale());
  return [...new Map(games.map((game) => [whoPlayed(game), game])).values()]
    .toSorted(
      (a, b) => (levelOf(a.who) ?? 0) - (levelOf(b.who) ?? 0) || compare(nameOf(a), nameOf(b)),
    )
    .map((game) => [whoPlayed(game), nameOf(game)]);
}

/** Starts from what is still to be had of `filter`, and keeps that up to date. */
export function filterBar(
  games: FinishedGame[],
  filter: Filter,
  onChange: () => void,
): HTMLElement {
  const chooser = (key: keyof Filter, all: string, choices: Choice[]): HTMLElement => {
    const id = `history-${key}`;
    const options = [['', all], ...choices].map(([value, label]) => el('option', { value }, label));
    const select = el('select', { id }, ...options);
    if (!choices.some(([value]) => value === filter[key])) filter[key] = '';
    select.value = filter[key];
    select.addEventListener('change', () => {
      filter[key] = select.value;
      onChange();
    });
    return el('div', {}, el('label', { for: id }, words.filters[key]), select);
  };
  const rules = SCORED.map((key): Choice => [key, words.rules[key]]);
  const played = new Set(games.map(({ contest }) => conditionsKey(contest)));
  const contests = ALL_CONDITIONS.map((each): Choice => [
    conditionsKey(each),
    conditionsLabel(each),
  ]).filter(([key]) => played.has(key));
  return el(
    'div',
    { class: 'filters' },
    chooser('player', words.everyone, playersOf(games)),
    chooser('rules', words.all, rules),
    chooser('contest', words.all, contests),
  );
}
