// What the phone at one board is told of an event.
import type { Format } from '../formats.ts';
import { isThere, lengthOf, numbersFrom, targetOf } from './event.ts';
import type { ClubEvent } from './event.ts';
import { finalBoards } from './rota.ts';
import { talliesIn } from './standings.ts';
import type { Submission, Target } from './submission.ts';

export interface BoardSheet {
  name: string;
  format: Format;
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
  const { name, format, boards, games: planned } = event.plan;
  const tallies = talliesIn(event);
  const games = (['main', 'final'] as const).flatMap((round) => {
    const length = lengthOf(event, round) + Number(round === 'main' && planned === 0);
    const rows = tallies[round].map(({ entrant, games: played }, at, all) => ({
      entrant,
      rota: round === 'main' ? entrant.boards : finalBoards(at, all.length, boards, length),
      scores: new Map(played.map(({ number, score }) => [number, score])),
    }));
    return numbersFrom(1, length).flatMap((number) =>
      rows.flatMap(({ entrant, rota, scores }) => {
        const isDue = round === 'final' || isThere(entrant, number) || scores.has(number);
        if (!isDue || (boards > 0 && rota[number - 1] !== board)) return [];
        return { cell: targetOf(entrant, { round, number }), score: scores.get(number) ?? null };
      }),
    );
  });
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
    disputed: event.inbox.clashes
      .filter((clash) => clash.phone === phone)
      .map(({ id, cell, text, was }) => ({ id, cell, text, was })),
  };
}
