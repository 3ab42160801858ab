// The filters, and the cards that follow them.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import { levelOf } from '../../worker/who.ts';
import { rungOfWho } from '../results/computers.ts';
import { ALL_CONDITIONS, conditionsKey, conditionsLabel } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { ruleNames } from '../results/rule-names.ts';
import { rewriteAddress } from '../shell/app/back.ts';
import { language } from '../shell/language/language.ts';
import { Choice } from '../shell/ui/controls.tsx';
import { FILTERS, historyAt, inAddress } from './address.ts';
import { Chart } from './chart.tsx';
import { GameList } from './game-list.tsx';
import { nameOf } from './parts.tsx';
import { Gates, Records } from './records.tsx';
import { GUESTS, select, whoPlayed, type Filter } from './selection.ts';
import { words } from './words.ts';

type Option = readonly [value: string, label: string];

/** What there is to filter by. People go by name, then computers by level, and then the ladder's by rung. */
function choicesOf(games: FinishedGame[]): Record<keyof Filter, Option[]> {
  const { compare } = new Intl.Collator(language());
  const people = [...new Map(games.map((game) => [whoPlayed(game), game]))]
    .toSorted(
      ([, a], [, b]) =>
        rungOfWho(a.who) - rungOfWho(b.who) ||
        (levelOf(a.who) ?? 0) - (levelOf(b.who) ?? 0) ||
        compare(nameOf(a), nameOf(b)),
    )
    .map(([key, game]): Option => [key, nameOf(game)]);
  const played = new Set(games.map(({ contest }) => conditionsKey(contest)));
  const contests = ALL_CONDITIONS.map((each): Option => [
    conditionsKey(each),
    conditionsLabel(each),
  ]);
  const ruleSets = SCORED.filter((key) => games.some(({ rules }) => rules === key));
  const guests: Option[] = people.some(([key]) => key.startsWith('guest:'))
    ? [[GUESTS, words.allGuests]]
    : [];
  return {
    player: [['', words.everyone], ...people, ...guests],
    rules: [['', words.all], ...ruleSets.map((key): Option => [key, ruleNames[key]])],
    contest: [['', words.all], ...contests.filter(([key]) => played.has(key))],
  };
}

/** What the link names and there is to choose. */
function filterIn(link: string, choices: Record<keyof Filter, Option[]>): Filter {
  const named = link.split('/');
  const [player, rules, contest] = FILTERS.map(
    (key, at) => choices[key].find(([value]) => inAddress(value) === named[at])?.[0] ?? '',
  );
  return { player, rules, contest };
}

export function Overview({ games, link = '' }: { games: FinishedGame[]; link?: string }): VNode {
  const choices = useMemo(() => choicesOf(games), [games]);
  const chosen = useSignal(filterIn(link, choices));
  const filter = chosen.value;
  function choose(key: keyof Filter, value: string): void {
    chosen.value = { ...filter, [key]: value };
    rewriteAddress(historyAt(chosen.value));
  }
  const { listed, counted } = select(games, filter);
  return (
    <>
      <div class="filters">
        {FILTERS.map((key) => (
          <Choice
            label={words.filters[key]}
            options={choices[key]}
            value={filter[key]}
            onChoose={(value) => choose(key, value)}
          />
        ))}
        <p role="status">{words.games(listed.length)}</p>
      </div>
      <div class="spread">
        {counted.length > 0 ? (
          <div class="figures">
            <Records games={counted} />
            <Chart games={counted} />
            <Gates games={counted} />
          </div>
        ) : (
          <p class="card remark">{listed.length > 0 ? words.onlyComputers : words.noMatch}</p>
        )}
        {listed.length > 0 && <GameList key={JSON.stringify(filter)} games={listed} />}
      </div>
    </>
  );
}
