// What the phone at one board is told of an event.
import type { Format } from '../formats.ts';
import { targetOf } from './clashes.ts';
import { numbersFrom } from './plan.ts';
import { isDue } from './rows.ts';
import type { Submission, Target } from './submission.ts';
import type { ClubEvent } from './types.ts';

export interface BoardSheet {
  name: string;
  format: Format;
  /** How many games each score of the main stage is the total of. */
  span: number;
  boards: number;
  /** In the order of play. */
  games: { cell: Target; score: number | null }[];
  /** How many games the board has, listed or not, and how many of those have a score. */
  due: number;
  scored: number;
  /** That phone's submissions that wait for the organiser's word. */
  disputed: Submission[];
}

/** So that it fits in one message. A quarter of it is for games that have been played. */
const MOST_GAMES = 160;

/** With no rota, every board has everyone's games. */
export function boardSheet(event: ClubEvent, board: number, phone: string): BoardSheet {
  const { name, format, span, boards } = event.plan;
  // Knock-outs are played side by side, each round by round.
  const rounds = event.rounds.toSorted((a, b) => (b.places || 1e9) - (a.places || 1e9));
  const games = rounds.flatMap((round) =>
    numbersFrom(1, round.length).flatMap((number) =>
      round.rows.flatMap((row) => {
        const game = row.games.get(number);
        if (!game && !isDue(round, row, number)) return [];
        if (boards > 0 && row.boards[number - 1] !== board) return [];
        return { cell: targetOf(round, row.entrant, number), score: game?.score ?? null };
      }),
    ),
  );
  const open = games.findIndex(({ score }) => score === null);
  const latest = games.length - MOST_GAMES;
  const from = Math.max(0, open < 0 ? latest : Math.min(open - MOST_GAMES / 4, latest));
  return {
    name,
    format,
    span,
    boards,
    games: games.slice(from, from + MOST_GAMES),
    due: games.length,
    scored: games.filter(({ score }) => score !== null).length,
    disputed: event.clashes
      .filter((clash) => clash.phone === phone)
      .map(({ id, cell, text, was }) => ({ id, cell, text, was })),
  };
}
