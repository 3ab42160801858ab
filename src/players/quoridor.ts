// A player's games of Quoridor: the record against each level, and the latest.
import { moment } from '../history/format.ts';
import { leaf } from '../history/parts.ts';
import type { QuoridorGame } from '../results/quoridor.ts';
import { el } from '../shell/ui/dom.ts';
import { LATEST, recordTable } from './results.ts';
import { words } from './words.ts';

function gameItem(game: QuoridorGame): HTMLElement {
  const { players, level, result, moves, playedAt, link, isApart } = game;
  const { quoridor } = words;
  const against = level ? quoridor.level(level) : quoridor.company(players);
  const text = [
    result && quoridor.results[result],
    isApart && quoridor.apart,
    against,
    quoridor.moves(moves),
    moment(playedAt),
  ];
  const href = `#/quoridor/${players === 2 ? 'analysis/' : ''}${link}`;
  return el('li', {}, el('a', { href }, text.filter(Boolean).join(' · ')));
}

export function quoridorCard(games: QuoridorGame[]): HTMLElement | false {
  const records = [1, 2, 3, 4].map((level) => {
    const count = (result: QuoridorGame['result']): number =>
      games.filter((game) => game.level === level && game.result === result).length;
    return {
      rival: words.quoridor.level(level),
      won: count('won'),
      drawn: count('drawn'),
      lost: count('lost'),
    };
  });
  return (
    games.length > 0 &&
    leaf(
      'duels latest quoridor-games',
      'Quoridor',
      recordTable(records),
      el('ul', {}, ...games.slice(0, LATEST).map(gameItem)),
    )
  );
}
