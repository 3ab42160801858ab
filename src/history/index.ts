import { VALUES } from '../../worker/sjoel/board.ts';
import type { Page } from '../shell/app/contract.ts';
import { safekeepingNote } from '../shell/cards/safekeeping.ts';
import { store } from '../shell/storage/device-store.ts';
import { el } from '../shell/ui/dom.ts';
import { pageHeader } from '../shell/ui/way-back.ts';
import { readHistory, type FinishedGame } from '../results/history.ts';
import './history.css';
import { overview } from './overview.ts';
import { brass, leaf } from './parts.ts';
import { words } from './words.ts';

function contentOf(games: FinishedGame[], signal: AbortSignal): HTMLElement[] {
  if (games.length > 0) return overview(games, signal);
  return [
    leaf(
      'alone',
      words.empty,
      el('p', { class: 'studs' }, ...VALUES.map(brass)),
      el('p', { class: 'tagline' }, words.emptyWhy),
      el('a', { href: '#/sjoelbak' }, words.play),
    ),
  ];
}

export const page: Page = async ({ home, signal }) => {
  const [{ games, hasNewer }, safekeeping] = await Promise.all([
    readHistory(store),
    safekeepingNote(),
  ]);
  if (signal.aborted) return;
  const root = el(
    'main',
    { class: 'history', tabindex: -1 },
    pageHeader(words.title, home),
    hasNewer && el('p', { class: 'card remark', role: 'alert' }, words.hasNewer),
    ...contentOf(games, signal),
    games.length > 0 && safekeeping,
  );
  document.body.append(root);
  root.focus();
  signal.addEventListener('abort', () => root.remove());
};
