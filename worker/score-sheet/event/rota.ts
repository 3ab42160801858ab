// Who plays on which board. Cards may have been printed, so a board that was given stays if it can.
import { memberOf } from '../club/club.ts';
import { valueIn } from '../tables.ts';
import { numbersFrom } from './plan.ts';
import type { EventWrite } from './record.ts';
import { isDue, lastPlayed } from './rows.ts';
import type { ClubEvent, Round, Row } from './types.ts';

type Seated = Pick<Row, 'boards'>;

const usesOf = ({ boards }: Seated, board: number): number =>
  boards.filter((each) => each === board).length;

/** The first of those for which `cost` is least. */
const cheapest = <Item>(items: Item[], cost: (item: Item) => number): Item =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/** Gives each of `present` a board in the game at index `at`. */
function seat(present: Seated[], at: number, count: number, isBegun: boolean): void {
  const boards = numbersFrom(1, count);
  const loads = Array<number>(count + 1).fill(0);
  for (const player of present) loads[player.boards[at]]++;
  const emptiest = (): number[] => {
    const least = Math.min(...loads.slice(1));
    return boards.filter((board) => loads[board] === least);
  };
  const give = (player: Seated, board: number): void => {
    loads[player.boards[at]]--;
    loads[(player.boards[at] = board)]++;
  };

  for (const player of present.filter((each) => !each.boards[at])) {
    // Everyone moves up one board after each game, unless that board is fuller or already played.
    const ahead = (board: number): number =>
      (board - 1 - ((player.boards[at - 1] ?? 0) % count) + count) % count;
    give(
      player,
      cheapest(emptiest(), (board) => usesOf(player, board) * count + ahead(board)),
    );
  }
  if (isBegun) return;
  for (;;) {
    const [most, [least]] = [Math.max(...loads.slice(1)), emptiest()];
    if (most - loads[least] <= 1) return;
    // From the back, so that it is the same player who moves in every game.
    const crowded = present.filter((each) => loads[each.boards[at]] === most).toReversed();
    const uses = (player: Seated): number => usesOf(player, least);
    give(cheapest(crowded, uses), least);
  }
}

/**
 * In each game, no board has two players more than another, or else a pool has a board together. A
 * game that has a score is left as it is, but for those who have no board in it. With `anew`, the
 * others are drawn from scratch.
 */
function dealt(round: Round, count: number, anew: boolean): Row[] {
  const numbers = numbersFrom(1, count > 0 ? round.games : 0);
  const begun = new Set(round.rows.flatMap(({ games }) => [...games.keys()]));
  const used = Math.min(count, Math.max(0, ...round.rows.map(({ pool }) => pool)));
  const rows = round.rows.map((row) => {
    const kept = (number: number): number => {
      const board = row.boards[number - 1] ?? 0;
      if (row.games.has(number)) return board;
      if (!isDue(round, row, number)) return 0;
      if (row.pool > 0) return ((row.pool + number - 2) % used) + 1;
      return board <= count && (!anew || begun.has(number)) ? board : 0;
    };
    return { ...row, boards: numbers.map(kept) };
  });
  for (const number of numbers) {
    const present = rows.filter(
      (row) =>
        isDue(round, row, number) &&
        // A board that nobody noted is not made up afterwards, and one that has gone takes no room.
        (row.boards[number - 1] || !row.games.has(number)) &&
        row.boards[number - 1] <= count,
    );
    seat(present, number - 1, count, used > 0 || begun.has(number));
  }
  return rows;
}

export const rotaWrites = ({ plan, rounds: [main] }: ClubEvent, anew = false): EventWrite[] =>
  dealt(main, plan.boards, anew).map(({ entrant, boards }) => [
    'rota',
    entrant.id,
    boards.length > 0 ? boards : null,
  ]);

/** A match that has begun goes on at a board that it was played at, if one is there. */
const stayingIn = ({ matches }: Round, count: number): Row[] =>
  matches.flatMap(({ sides, board, winner }) => {
    const rows = sides.filter((side) => side !== 'undecided');
    const played = rows.flatMap(({ boards, games }) => boards.filter((_, at) => games.has(at + 1)));
    const left = played.filter((each) => each <= count);
    const further = winner || left.includes(board) ? board : (left.at(0) ?? 0);
    const boardsOf = ({ boards, games }: Row): number[] => [
      ...boards.map((own, at) => (games.has(at + 1) ? own : further)),
      further,
    ];
    return lastPlayed(rows) > 0 ? rows.map((row) => ({ ...row, boards: boardsOf(row) })) : [];
  });

/** The later stages' boards follow from their draws. When Boards changes, a round that has begun notes them instead. */
export function laterRotaWrites(
  before: ClubEvent,
  { plan, record, club }: ClubEvent,
): EventWrite[] {
  return plan.stages.flatMap(({ id }): EventWrite[] => {
    const draw = valueIn(record.draw, id);
    if (!draw) return [];
    const members = draw.groups.flatMap(({ seats }) => seats.map((each) => memberOf(club, each)));
    const begun = before.rounds.filter(
      ({ stage, rows }) => stage.id === id && lastPlayed(rows) > 0,
    );
    const rota = begun.map((round) => {
      const rows =
        round.places > 0
          ? stayingIn(round, plan.boards)
          : dealt(round, Math.min(plan.boards, draw.size), true);
      const boards = new Map(rows.map((row) => [row.entrant.member, row.boards]));
      return [round.id, members.map((member) => boards.get(member) ?? [])] as const;
    });
    return [
      ['draw', id, { ...draw, rota: rota.length > 0 ? Object.fromEntries(rota) : undefined }],
    ];
  });
}

/** A game that its player has still to play, at another board. */
export interface Move {
  /** The entrant's. */
  id: string;
  round: string;
  number: number;
  to: number;
}

/** Of those who had a board, and must now go to another. */
export function movesBetween(before: ClubEvent, after: ClubEvent): Move[] {
  return after.rounds.flatMap((round) => {
    const was = before.rounds.find(({ id }) => id === round.id)?.rows ?? [];
    const boards = new Map(was.map((row) => [row.entrant.member, row.boards]));
    return round.rows.flatMap((row) => {
      const [old = [], { id }] = [boards.get(row.entrant.member), row.entrant];
      if (old === row.boards) return [];
      return row.boards.flatMap((to, at) => {
        const [from, number] = [old[at], at + 1];
        const isOpen = !row.games.has(number) && isDue(round, row, number);
        return from && to && from !== to && isOpen ? { id, round: round.id, number, to } : [];
      });
    });
  });
}
