// What the pages of the history and of the players have in common.
import type { ComponentChildren, VNode } from 'preact';
import { computerWords, rungOfWho } from '../results/computers.ts';
import { conditionsLabel } from '../results/conditions.ts';
import { players } from '../results/device.ts';
import { readHistory, type FinishedGame } from '../results/history.ts';
import { lastView } from '../shell/app/last-view.ts';
import { PLAYED } from '../results/last-game.ts';
import { ruleNames } from '../results/rule-names.ts';
import { store } from '../shell/storage/device-store.ts';
import { mount } from '../shell/ui/mount.ts';
import { whileWorking } from '../shell/ui/progress.ts';
import { words } from './words.ts';
import './history.css';

const focus = (page: HTMLElement | null): void => page?.focus();

export function showPage(kind: string, content: VNode, signal: AbortSignal): void {
  mount(
    <main class={kind} tabIndex={-1} ref={focus}>
      {content}
    </main>,
    document.body,
    signal,
  );
}

export const readWithProgress = (signal: AbortSignal): ReturnType<typeof readHistory> =>
  whileWorking(words.reading, (tell) => readHistory(store, tell), signal);

type SectionProps = { kind: string; title: string; children: ComponentChildren };

export const Section = ({ kind, title, children }: SectionProps): VNode => (
  <section class={`card ${kind}`}>
    <h2>{title}</h2>
    {children}
  </section>
);

export const brass = (value: number): VNode => (
  <span class="brass" aria-hidden="true">
    {value}
  </span>
);

export const addressOf = ({ id }: FinishedGame): string => `#/${lastView.get()}/${PLAYED}${id}`;

export function nameOf({ who }: Pick<FinishedGame, 'who'>): string {
  if (who.kind === 'computer')
    return computerWords.rungs[rungOfWho(who) - 1] ?? computerWords.levels[who.level - 1];
  return who.kind === 'player'
    ? players.nameOf(who) || words.unnamed
    : words.others[who.kind](who.name);
}

/** Those of the parts that are there, on one line. */
export const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

/** `board` is its name, if it is not Classic's. */
export const kindOf = (
  { rules, contest }: Pick<FinishedGame, 'rules' | 'contest'>,
  board?: string | false,
): string => joined(ruleNames[rules], board, contest && conditionsLabel(contest));
