import { VALUES } from '../../worker/sjoel/board.ts';
import { levelOf } from '../../worker/who.ts';
import { el } from '../shell/ui/dom.ts';
import { boardName } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import { PLAYED } from '../results/last-game.ts';
import { moment, whole } from './format.ts';
import { brass, kindOf, leaf, nameOf } from './parts.ts';
import { windowedList } from './windowed-list.ts';
import { words } from './words.ts';

function row(game: FinishedGame): HTMLElement {
  const [{ counts, score }, computer] = [game, levelOf(game.who)];
  const name = computer === null ? nameOf(game) : words.level(computer);
  const spoken = counts.map((count, gate) => words.inThe(count, VALUES[gate]));
  const href = `#/sjoelbak/${PLAYED}${game.id}`;
  const item = el(
    'li',
    {},
    el(
      'p',
      { class: 'who' },
      el('b', { title: name }, name),
      computer !== null && el('span', { class: 'mark machine' }, words.byComputer),
      game.coached && el('span', { class: 'mark' }, words.coached),
    ),
    el('p', { class: 'when' }, moment(game.playedAt)),
    el('p', { class: 'how' }, kindOf(game, game.board !== undefined && boardName(game.board))),
    el('p', { class: 'unseen' }, words.countsAndScore(spoken, score)),
    el(
      'p',
      { class: 'discs', 'aria-hidden': 'true' },
      ...counts.flatMap((count, gate) => [brass(VALUES[gate]), el('span', {}, whole(count))]),
    ),
    el('p', { class: 'total', 'aria-hidden': 'true' }, whole(score)),
    // The list has one Tab stop, which is the row, and Enter there opens it.
    game.hasScorecard && el('a', { href, tabindex: -1, 'aria-label': words.open }),
  );
  item.addEventListener(
    'keydown',
    ({ key }) => key === 'Enter' && item.querySelector('a')?.click(),
  );
  return item;
}

/** `games` are oldest first. */
export function gameList(games: FinishedGame[], signal: AbortSignal): HTMLElement {
  const rowAt = (index: number): HTMLElement => row(games[games.length - 1 - index]);
  const note =
    games.some(({ hasScorecard }) => !hasScorecard) &&
    el('p', { class: 'aside' }, words.notAllOpen);
  return leaf('games', words.list, note, windowedList(words.list, games.length, rowAt, signal));
}
