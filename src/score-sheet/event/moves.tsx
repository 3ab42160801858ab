// Who must go to another board. Cards may have been printed, so it is said until it is dismissed.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { grouped } from '../../../worker/grouped.ts';
import type { Move } from '../../../worker/score-sheet/event/rota.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { gameName } from '../naming.ts';
import type { Desk } from './desk.ts';
import { movesAfter, openMoves } from './moved-games.ts';
import { eventWords as text } from './words.ts';

export function watchMoves({ key, event, signal: until }: Desk): Signal<Move[]> {
  const place = `sjoelbak-moves:${key}`;
  const moves = signal(fromTab<Move[]>(place) ?? []);
  keepInTab(place, () => moves.value, until);
  let before = event.peek();
  const stop = event.subscribe((after) => {
    moves.value = before && after ? movesAfter(moves.peek(), before, after) : [];
    before = after;
  });
  until.addEventListener('abort', stop);
  return moves;
}

export function Moves({ moves, event }: { moves: Signal<Move[]>; event: ClubEvent }): VNode {
  const players = [...grouped(openMoves(moves.value, event), ({ cell }) => cell.id)];
  return (
    <section class="card moves" aria-live="polite" hidden={players.length === 0}>
      {players.length > 0 && (
        <>
          <h2>{text.moving(players.length)}</h2>
          <Button onClick={() => (moves.value = [])}>{text.dismiss}</Button>
          <ul tabIndex={0}>
            {players.map(([id, games]) => (
              <li key={id}>
                <b>{games[0].cell.player}</b>:{' '}
                {games.map(({ cell, to }) => text.movesTo(gameName(cell), to)).join('; ')}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
