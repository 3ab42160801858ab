// The games that have gone to another board, of which the organiser is told.
import { grouped } from '../../../worker/grouped.ts';
import { targetOf } from '../../../worker/score-sheet/event/clashes.ts';
import { movesBetween, type Move } from '../../../worker/score-sheet/event/rota.ts';
import type { Target } from '../../../worker/score-sheet/event/submission.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';

/** The latest word on each game. It is kept though it no longer holds, because an Undo can make it hold again. */
export function movesAfter(told: Move[], before: ClubEvent, after: ClubEvent): Move[] {
  const fresh = movesBetween(before, after);
  const all = [...told, ...fresh].map(
    (game) => [`${game.round} ${game.number} ${game.id}`, game] as const,
  );
  return fresh.length > 0 ? [...new Map(all).values()] : told;
}

/** Those that are still to be played at that board. The main stage's name no stage, so they come first. */
export function openMoves(told: Move[], { rounds }: ClubEvent): { cell: Target; to: number }[] {
  const byRow = grouped(told, ({ round, id }) => `${round} ${id}`);
  return rounds.flatMap((round) =>
    round.rows.flatMap(({ entrant, boards, games }) =>
      (byRow.get(`${round.id} ${entrant.id}`) ?? [])
        .filter(({ number, to }) => boards[number - 1] === to && !games.has(number))
        .toSorted((a, b) => a.number - b.number)
        .map(({ number, to }) => ({ cell: targetOf(round, entrant, number), to })),
    ),
  );
}
