// Who must go to another board. Cards may have been printed, so it is said until it is dismissed.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { grouped } from '../../../worker/grouped.ts';
import { movesBetween, type Move } from '../../../worker/score-sheet/event/rota.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { gameName } from '../naming.ts';
import type { Desk } from './desk.ts';
import { eventWords as text } from './words.ts';

export type MovedGame = Omit<Move, 'games'> & Move['games'][number];

/** The latest word on each game, of those that still hold. */
export function movesAfter(told: MovedGame[], before: ClubEvent, after: ClubEvent): MovedGame[] {
  const fresh = movesBetween(before, after).flatMap(({ games, ...who }) =>
    games.map((game) => ({ ...who, ...game })),
  );
  if (told.length === 0) return fresh;
  const rows = new Map(
    after.rounds.flatMap(({ id, rows: own }) => own.map((row) => [`${id} ${row.entrant.id}`, row])),
  );
  const latest = new Map(
    [...told, ...fresh].map((game) => [`${game.round} ${game.number} ${game.id}`, game]),
  );
  return [...latest.values()].flatMap((game) => {
    const row = rows.get(`${game.round} ${game.id}`);
    const holds = row?.boards[game.number - 1] === game.to && !row.games.has(game.number);
    return holds ? { ...game, name: row.entrant.name } : [];
  });
}

export function watchMoves({ key, event, signal: until }: Desk): Signal<MovedGame[]> {
  const place = `sjoelbak-moves:${key}`;
  const moves = signal(fromTab<MovedGame[]>(place) ?? []);
  keepInTab(place, () => moves.value, until);
  let before = event.peek();
  const stop = event.subscribe((after) => {
    moves.value = before && after ? movesAfter(moves.peek(), before, after) : [];
    before = after;
  });
  until.addEventListener('abort', stop);
  return moves;
}

/** The main stage's games name no stage, so they come first. A knock-out's rounds go from many places to few. */
const inOrder = (a: MovedGame, b: MovedGame): number =>
  Number(b.round === 'main') - Number(a.round === 'main') ||
  b.round.localeCompare(a.round, 'en', { numeric: true }) ||
  a.number - b.number;

export function Moves({ moves }: { moves: Signal<MovedGame[]> }): VNode {
  const players = [...grouped(moves.value, ({ id }) => id)];
  return (
    <section class="card moves" aria-live="polite" hidden={players.length === 0}>
      {players.length > 0 && (
        <>
          <h2>{text.moving(players.length)}</h2>
          <Button onClick={() => (moves.value = [])}>{text.dismiss}</Button>
          <ul tabIndex={0}>
            {players.map(([id, games]) => (
              <li key={id}>
                <b>{games[0].name}</b>:{' '}
                {games
                  .toSorted(inOrder)
                  .map((game) => text.movesTo(gameName(game), game.to))
                  .join('; ')}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
