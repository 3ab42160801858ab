// Who plays on which board. Cards may have been printed, so a board that was given stays if it can.
import { isThere, numbersFrom, type ClubEvent, type Entrant } from './event.ts';

const usesOf = ({ boards }: Entrant, board: number): number =>
  boards.filter((each) => each === board).length;

/** The first of those for which `cost` is least. */
const cheapest = <Item>(items: Item[], cost: (item: Item) => number): Item =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/** Gives each of `present` a board in the game at index `at`. */
function seat(present: Entrant[], at: number, count: number, isBegun: boolean): void {
  const boards = numbersFrom(1, count);
  const loads = Array<number>(count + 1).fill(0);
  for (const entrant of present) loads[entrant.boards[at]]++;
  const emptiest = (): number[] => {
    const least = Math.min(...loads.slice(1));
    return boards.filter((board) => loads[board] === least);
  };
  const give = (entrant: Entrant, board: number): void => {
    loads[entrant.boards[at]]--;
    loads[(entrant.boards[at] = board)]++;
  };

  for (const entrant of present.filter((each) => !each.boards[at])) {
    // Everyone moves up one board after each game, unless that board is fuller or already played.
    const ahead = (board: number): number =>
      (board - 1 - ((entrant.boards[at - 1] ?? 0) % count) + count) % count;
    give(
      entrant,
      cheapest(emptiest(), (board) => usesOf(entrant, board) * count + ahead(board)),
    );
  }
  if (isBegun) return;
  for (;;) {
    const [most, [least]] = [Math.max(...loads.slice(1)), emptiest()];
    if (most - loads[least] <= 1) return;
    // From the back, so that it is the same player who moves in every game.
    const crowded = present.filter((each) => loads[each.boards[at]] === most).toReversed();
    const uses = (entrant: Entrant): number => usesOf(entrant, least);
    give(cheapest(crowded, uses), least);
  }
}

/**
 * In each game, no board has two players more than another. A game that has a score is left as it is,
 * but for those who have no board in it. With `anew`, the others are drawn from scratch.
 */
export function withRota(event: ClubEvent, anew = false): ClubEvent {
  const { games: length, boards: count } = event.plan;
  const main = event.games.filter(({ round }) => round === 'main');
  const seated = count > 0 ? length : 0;
  const begun = new Set(main.map(({ number }) => number));
  const played = new Set(main.map(({ player, number }) => `${number} ${player}`));
  const entrants = event.entrants.map((entrant) => {
    const kept = (number: number): number => {
      const board = entrant.boards[number - 1] ?? 0;
      if (played.has(`${number} ${entrant.name}`)) return board;
      const stays = isThere(entrant, number) && board <= count && (!anew || begun.has(number));
      return stays ? board : 0;
    };
    return { ...entrant, boards: Array.from({ length: seated }, (_, at) => kept(at + 1)) };
  });
  for (let number = 1; number <= seated; number++) {
    const present = entrants.filter(
      (entrant) =>
        isThere(entrant, number) &&
        // A board that nobody noted is not made up afterwards, and one that has gone takes no room.
        (entrant.boards[number - 1] || !played.has(`${number} ${entrant.name}`)) &&
        entrant.boards[number - 1] <= count,
    );
    seat(present, number - 1, count, begun.has(number));
  }
  return { ...event, entrants };
}

/** The finalists keep to as few boards as they need, and move up one after each game. */
export function finalBoards(
  place: number,
  finalists: number,
  boards: number,
  games: number,
): number[] {
  const used = Math.min(boards, finalists);
  return Array.from({ length: used && games }, (_, at) => ((place + at) % used) + 1);
}
