// The cards of a player's games: form, head-to-head results, and Quoridor.
import type { VNode } from 'preact';
import { RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { historyAt } from '../history/address.ts';
import { moment } from '../history/dates.ts';
import { addressOf, joined, nameOf, Section } from '../history/parts.tsx';
import { Records } from '../history/records.tsx';
import { GUESTS } from '../history/selection.ts';
import { words as historyWords } from '../history/words.ts';
import { computerWords } from '../results/computers.ts';
import type { FinishedGame, MatchRecord } from '../results/history.ts';
import type { QuoridorGame } from '../results/quoridor.ts';
import { ruleNames } from '../results/rule-names.ts';
import { decimal } from '../shell/language/numbers.ts';
import { FORM_GAMES, formOf, gamesOf, rivalriesOf, type Form } from './figures.ts';
import { HabitCard } from './habit-card.tsx';
import { words } from './words.ts';

const LATEST = 10;

/** It opens the game if its slides were kept. */
const itemOf = (game: FinishedGame, shown: VNode | string): VNode => (
  <li>{game.hasScorecard ? <a href={addressOf(game)}>{shown}</a> : <p>{shown}</p>}</li>
);

const toHistory = (player: string): VNode => (
  <a class="to-history" href={historyAt({ player })}>
    {words.allGames}
  </a>
);

const column = ({ rules, score, playedAt }: FinishedGame): VNode => (
  <>
    <span>
      <i style={{ height: `${(100 * score) / RULE_SETS[rules].best}%` }} />
    </span>
    <b>{score}</b>
    <span class="unseen">, {moment(playedAt)}</span>
  </>
);

function inWords({ latest, mean, change }: Form): string {
  const [{ rules, board }] = latest;
  const kind = joined(ruleNames[rules], board && historyWords.matchBoards);
  const course =
    change && Math.abs(change) >= 0.05 ? words.change(change > 0, decimal(Math.abs(change))) : '';
  const shown = latest.length > 1 ? decimal(mean) : String(mean);
  return `${kind}: ${words.mean(Math.min(latest.length, FORM_GAMES), shown)} ${course}`;
}

/** Each row has a rival, and the games that were won, drawn and lost. */
const Duels = ({ rows }: { rows: (string | number)[][] }): VNode => (
  <table>
    <thead>
      <tr>
        {words.columns.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr>{row.map((cell, at) => (at ? <td>{cell}</td> : <th scope="row">{cell}</th>))}</tr>
      ))}
    </tbody>
  </table>
);

type ResultsProps = { games: FinishedGame[]; records: Map<string, MatchRecord>; player: string };

export function Results({ games, records, player }: ResultsProps): VNode {
  const own = gamesOf(games, player);
  const form = formOf(own);
  if (!form)
    return (
      <Section kind="form" title={words.form}>
        <p class="aside">{words.noGames}</p>
      </Section>
    );
  const rivalries = rivalriesOf(games, records, player);
  const rows = rivalries.map(({ rival, won, drawn, lost }) => [nameOf(rival), won, drawn, lost]);
  return (
    <>
      <Section kind="form" title={words.form}>
        <p>{inWords(form)}</p>
        <ol>{form.latest.map((game) => itemOf(game, column(game)))}</ol>
        {toHistory(`player:${player}`)}
      </Section>
      <HabitCard games={own} />
      <Records games={own} />
      <Section kind="duels" title={words.headToHead}>
        {rows.length > 0 ? <Duels rows={rows} /> : <p class="aside">{words.noRivals}</p>}
      </Section>
    </>
  );
}

const lineOf = ({ who, score, rules, playedAt }: FinishedGame): string =>
  joined(who.name, String(score), ruleNames[rules], moment(playedAt));

/** Guests are anybody, so they have no form and no rivals. */
export function GuestResults({ games }: { games: FinishedGame[] }): VNode {
  const latest = games.slice(-LATEST).toReversed();
  return (
    <>
      <Section kind="latest" title={words.latest}>
        <ul>{latest.map((game) => itemOf(game, lineOf(game)))}</ul>
        {toHistory(GUESTS)}
      </Section>
      <Records games={games} />
    </>
  );
}

function raceOf({ players, level, result, moves, playedAt, link, isApart }: QuoridorGame): VNode {
  const { quoridor } = words;
  const text = joined(
    result && quoridor.results[result],
    isApart && quoridor.apart,
    level ? computerWords.levels[level - 1] : quoridor.company(players),
    quoridor.moves(moves),
    moment(playedAt),
  );
  return (
    <li>
      <a href={`#/quoridor/${players === 2 ? 'analysis/' : ''}${link}`}>{text}</a>
    </li>
  );
}

/** The record against each level, and the latest games. */
export function QuoridorResults({ games }: { games: QuoridorGame[] }): VNode {
  const rows = [1, 2, 3, 4].map((level) => [
    computerWords.levels[level - 1],
    ...['won', 'drawn', 'lost'].map(
      (result) => games.filter((game) => game.level === level && game.result === result).length,
    ),
  ]);
  return (
    <Section kind="duels latest quoridor-games" title="Quoridor">
      <Duels rows={rows} />
      <ul>{games.slice(0, LATEST).map(raceOf)}</ul>
    </Section>
  );
}
