// The cards of what games come to.
import type { VNode } from 'preact';
import { boardName, conditionsLabel } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { ruleNames } from '../results/rule-names.ts';
import { decimal, numberFormat } from '../shell/language/numbers.ts';
import { day } from './dates.ts';
import { byRuleSet, gatesOf, summariesOf, type Summary } from './figures.ts';
import { brass, joined, nameOf, Section } from './parts.tsx';
import { words } from './words.ts';

const wholePercent = numberFormat({ style: 'percent' });

const holderOf = (best: FinishedGame): string =>
  joined(nameOf(best), day(best.playedAt), best.board && boardName(best.board));

/** The first of a rule set stands under that set's name. */
function Record({ summary, isFirst }: { summary: Summary; isFirst?: boolean }): VNode {
  const { rules, onMatchBoards, contest, best, games, average } = summary;
  const way = joined(onMatchBoards && words.matchBoards, contest && conditionsLabel(contest));
  return (
    <div class="record">
      <div>
        {isFirst && <h3>{ruleNames[rules]}</h3>}
        {way && <p class="way">{way}</p>}
        <p class="aside">{best ? holderOf(best) : words.noRecord}</p>
      </div>
      <p class="best">
        <small>{words.best}</small> <b>{best?.score ?? words.none}</b>
      </p>
      <p>
        <small>{words.averageOf(games)}</small> <b>{decimal(average)}</b>
      </p>
    </div>
  );
}

export const Records = ({ games }: { games: FinishedGame[] }): VNode => (
  <Section kind="records" title={words.records}>
    <ul>
      {byRuleSet(summariesOf(games)).map(([first, ...others]) => (
        <li key={first.rules}>
          <Record summary={first} isFirst />
          {others.length > 0 && (
            <details>
              <summary>{words.otherWays}</summary>
              {others.map((other) => (
                <Record summary={other} />
              ))}
            </details>
          )}
        </li>
      ))}
    </ul>
    <p class="aside">{words.recordsNote}</p>
  </Section>
);

export const Gates = ({ games }: { games: FinishedGame[] }): VNode => (
  <Section kind="gates" title={words.hitRate}>
    <ul>
      {gatesOf(games).map(({ value, tries, hits, rate }) => (
        <li>
          <span class="unseen">{words.gate(value)}</span>
          {brass(value)}
          <span class="arch" style={{ '--rate': `${100 * (rate ?? 0)}%` }} />
          <b>{rate === null ? words.none : wholePercent(rate)}</b>
          <small>{rate === null ? words.notTried : words.hitsOf(hits, tries)}</small>
        </li>
      ))}
    </ul>
  </Section>
);
