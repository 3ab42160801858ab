// The filters, and the cards that follow them.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import { levelOf } from '../../worker/who.ts';
import { ALL_CONDITIONS, conditionsKey, conditionsLabel } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { language } from '../shell/language/language.ts';
import { Choice } from '../shell/ui/controls.tsx';
import { Chart } from './chart.tsx';
import { GameList } from './game-list.tsx';
import { nameOf } from './parts.tsx';
import { Gates, Records } from './records.tsx';
import { select, whoPlayed, type Filter } from './selection.ts';
import { words } from './words.ts';

const KEYS = ['player', 'rules', 'contest'] as const;

/** It outlasts the page, for the way back from a game. */
const chosen = signal<Filter>({ player: '', rules: '', contest: '' });

type Option = readonly [value: string, label: string];

/** What there is to filter by. People go by name, and then computers by level. */
function choicesOf(games: FinishedGame[]): Record<keyof Filter, Option[]> {
  const { compare } = new Intl.Collator(language());
  const people = [...new Map(games.map((game) => [whoPlayed(game), game]))]
    .toSorted(
      ([, a], [, b]) =>
        (levelOf(a.who) ?? 0) - (levelOf(b.who) ?? 0) || compare(nameOf(a), nameOf(b)),
    )
    .map(([key, game]): Option => [key, nameOf(game)]);
  const played = new Set(games.map(({ contest }) => conditionsKey(contest)));
  const contests = ALL_CONDITIONS.map((each): Option => [
    conditionsKey(each),
    conditionsLabel(each),
  ]);
  return {
    player: [['', words.everyone], ...people],
    rules: [['', words.all], ...SCORED.map((key): Option => [key, words.rules[key]])],
    contest: [['', words.all], ...contests.filter(([key]) => played.has(key))],
  };
}

export function Overview({ games }: { games: FinishedGame[] }): VNode {
  const choices = useMemo(() => choicesOf(games), [games]);
  const filter = { ...chosen.value };
  for (const key of KEYS)
    if (choices[key].every(([each]) => each !== filter[key])) filter[key] = '';
  const { listed, counted } = select(games, filter);
  return (
    <>
      <div class="filters">
        {KEYS.map((key) => (
          <Choice
            label={words.filters[key]}
            options={choices[key]}
            value={filter[key]}
            onChoose={(value) => (chosen.value = { ...filter, [key]: value })}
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
