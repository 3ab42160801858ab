// What the phone at one board is told of an event.
import type { Format } from '../formats.ts';
import { targetOf } from './clashes.ts';
import { numbersFrom } from './plan.ts';
import { isDue } from './rows.ts';
import type { Submission, Target } from './submission.ts';
import type { ClubEvent, Round, Row } from './types.ts';

interface BoardGame {
  cell: Target;
  score: number | null;
  /** How many games the score is the total of, if several. */
  span?: number;
  /** The opponent, in a knock-out. */
  against?: string;
  /** Where it was played, if that board has gone. Any phone can correct it. */
  playedAt?: number;
}

export interface BoardSheet {
  name: string;
  format: Format;
  boards: number;
  /** In the order of play. */
  games: BoardGame[];
  /** How many games the board has, listed or not, and how many of those have a score. */
  due: number;
  scored: number;
  /** That phone's submissions that wait for the organiser's word. */
  disputed: Submission[];
}

/** So that it fits in one message. A quarter of it is for games that have been played. */
const MOST_GAMES = 160;

/** None if no score is there or expected, as in a match that lacks a player or was given up. */
function gameAt(round: Round, row: Row, number: number, boards: number): BoardGame | [] {
  const game = row.games.get(number);
  const match = round.matches.find(({ sides }) => sides.includes(row));
  const other = match?.sides.find((side) => side !== row);
  if (!game && (!isDue(round, row, number) || other === 'undecided' || match?.winner)) return [];
  const [span, board] = [game?.games ?? round.span, row.boards[number - 1]];
  return {
    cell: targetOf(round, row.entrant, number),
    score: game?.score ?? null,
    ...(span > 1 && { span }),
    ...(game && boards > 0 && board > boards && { playedAt: board }),
    ...(typeof other === 'object' && { against: other.entrant.name }),
  };
}

/** With no rota, every board has everyone's games. */
export function boardSheet(event: ClubEvent, board: number, phone: string): BoardSheet {
  const { name, format, boards } = event.plan;
  // Any board may play a game that has none, as when the player came from another device.
  const isHere = (own = 0): boolean =>
    boards === 0 || (board > 0 && (own === board || own === 0 || own > boards));
  // Knock-outs are played side by side, each round by round.
  const rounds = event.rounds.toSorted((a, b) => (b.places || 1e9) - (a.places || 1e9));
  const games = rounds.flatMap((round) =>
    numbersFrom(1, round.length).flatMap((number) =>
      round.rows
        .filter((row) => isHere(row.boards[number - 1]))
        .flatMap((row) => gameAt(round, row, number, boards)),
    ),
  );
  const open = games.findIndex(({ score }) => score === null);
  const latest = games.length - MOST_GAMES;
  const from = Math.max(0, open < 0 ? latest : Math.min(open - MOST_GAMES / 4, latest));
  return {
    name,
    format,
    boards,
    games: games.slice(from, from + MOST_GAMES),
    due: games.length,
    scored: games.filter(({ score }) => score !== null).length,
    disputed: event.clashes
      .filter((clash) => clash.phone === phone)
      .map(({ id, cell, text, was }) => ({ id, cell, text, was })),
  };
}
