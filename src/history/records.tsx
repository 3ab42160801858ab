// The cards of what games come to.
import type { VNode } from 'preact';
import { boardName } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { decimal, numberFormat } from '../shell/language/numbers.ts';
import { day } from './dates.ts';
import { gatesOf, summariesOf } from './figures.ts';
import { brass, joined, kindOf, nameOf, Section } from './parts.tsx';
import { words } from './words.ts';

const wholePercent = numberFormat({ style: 'percent' });

const holderOf = (best: FinishedGame): string =>
  joined(nameOf(best), day(best.playedAt), best.board && boardName(best.board));

export const Records = ({ games }: { games: FinishedGame[] }): VNode => (
  <Section kind="records" title={words.records}>
    <ul>
      {summariesOf(games).map(({ best, ...summary }) => (
        <li>
          <div>
            <h3>{kindOf(summary, summary.onMatchBoards && words.matchBoards)}</h3>
            <p class="aside">{best ? holderOf(best) : words.noRecord}</p>
          </div>
          <p class="best">
            <small>{words.best}</small> <b>{best?.score ?? words.none}</b>
          </p>
          <p>
            <small>{words.averageOf(summary.games)}</small> <b>{decimal(summary.average)}</b>
          </p>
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
