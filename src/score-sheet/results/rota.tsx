// Who stands at each board.
import type { VNode } from 'preact';
import { grouped } from '../../../worker/grouped.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import type { ClubEvent, Match, Round } from '../../../worker/score-sheet/event/types.ts';
import { eventWords } from '../event/words.ts';
import { boardsOf, byName, roundName } from '../naming.ts';
import { tableOf } from './columns.ts';
import { knownMatches, sideColumns } from './matches.ts';
import { TableCard } from './table.tsx';
import { resultWords as text } from './words.ts';
import './rota.css';

/** Those that have boards. The main stage is last, since it is over when there are others. */
export const roundsWithRota = ({ rounds: [main, ...later] }: ClubEvent): Round[] =>
  [...later.toSorted((a, b) => b.places - a.places), main].filter(
    (round) =>
      round.rows.some(({ boards }) => boards.some(Boolean)) &&
      (round.places === 0 || round.matches.some(({ winner }) => !winner)),
  );

/** A round's games, so many at a time. A match stays at one board, so a knock-out's are not cut. */
export function stretchesOf({ places, games }: Round, length: number): number[][] {
  const all = numbersFrom(1, games);
  return places > 0 ? [all] : [...grouped(all, (number) => Math.ceil(number / length)).values()];
}

function MatchRota({ round }: { round: Round }): VNode {
  const table = tableOf<Match>(roundName(round.id), knownMatches(round), [
    [eventWords.board, 'figure', boardsOf],
    ...sideColumns(round),
  ]);
  return <TableCard table={table} />;
}

export function RotaCard({ round, numbers }: { round: Round; numbers: number[] }): VNode {
  if (round.places > 0) return <MatchRota round={round} />;
  const title = round.id === 'main' ? text.rota : roundName(round.id);
  const players = byName(round.rows, ({ entrant }) => entrant.name);
  const games = numbers.map((number) => grouped(players, ({ boards }) => boards[number - 1]));
  const boards = [...new Set(games.flatMap((game) => [...game.keys()]))].filter(Boolean);
  return (
    <section class="card">
      <h2 tabIndex={-1}>{title}</h2>
      <div class="listing" tabIndex={0} role="group" aria-label={title}>
        <table class="ruled rota" aria-label={title}>
          <thead>
            <tr>
              {[eventWords.board, ...numbers.map(eventWords.game)].map((label) => (
                <th scope="col">{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {boards
              .toSorted((a, b) => a - b)
              .map((board) => (
                <tr>
                  <th scope="row">{board}</th>
                  {games.map((game) => (
                    <td>
                      <ul>
                        {game.get(board)?.map(({ entrant }) => (
                          <li>{entrant.name}</li>
                        ))}
                      </ul>
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
