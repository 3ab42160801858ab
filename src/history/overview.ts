import { el, fill, setText } from '../shell/ui/dom.ts';
import type { FinishedGame } from '../results/history.ts';
import { chartCard } from './chart.ts';
import { gatesOf, summariesOf } from './figures.ts';
import { filterBar } from './filters.ts';
import { gameList } from './game-list.ts';
import { gatesCard } from './gates.ts';
import { recordsCard } from './records.ts';
import { select, type Filter } from './selection.ts';
import { trendsOf } from './trend.ts';
import { words } from './words.ts';

/** It outlasts the page, for the way back from a game. */
const filter: Filter = { player: '', rules: '', contest: '' };

const remark = (text: string): HTMLElement => el('p', { class: 'card remark' }, text);

function figureCards(counted: FinishedGame[], signal: AbortSignal): HTMLElement[] {
  if (counted.length === 0) return [remark(words.onlyComputers)];
  return [
    recordsCard(summariesOf(counted)),
    chartCard(trendsOf(counted), signal),
    gatesCard(gatesOf(counted)),
  ];
}

/** The filters, and the cards that follow them. */
export function overview(games: FinishedGame[], signal: AbortSignal): HTMLElement[] {
  const found = el('p', { role: 'status' });
  const spread = el('div', { class: 'spread' });
  let shown = new AbortController();
  signal.addEventListener('abort', () => shown.abort());

  const show = (): void => {
    shown.abort();
    shown = new AbortController();
    const { listed, counted } = select(games, filter);
    setText(found, words.games(listed.length));
    if (listed.length === 0) return fill(spread, remark(words.noMatch));
    fill(
      spread,
      el('div', { class: 'figures' }, ...figureCards(counted, shown.signal)),
      gameList(listed, shown.signal),
    );
  };
  const bar = filterBar(games, filter, show);
  show();
  bar.append(found);
  return [bar, spread];
}
