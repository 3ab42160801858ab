// Head to head: the rounds of a knock-out follow from its draw and its scores.
import type { Cells } from './cells.ts';
import { numbersFrom, type Stage } from './plan.ts';
import { rowOf } from './rows.ts';
import type { Entrant, Game, Match, Round, Row } from './types.ts';

/** Null where a drawn player has gone. */
export interface Bracket {
  class: string | null;
  seats: (Entrant | null)[];
}

/** A `bye` is past the end of the draw, and takes no board. */
type Place = Entrant | 'undecided' | 'bye' | null;

/** The seeds from 0, paired so that the best meet last and get the byes. */
function seedsOf(count: number): number[] {
  let seeds = [0];
  while (seeds.length < Math.max(count, 2))
    seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
  return seeds;
}

const isEntrant = (place: Place): place is Entrant => typeof place === 'object' && place !== null;

/** Equal totals play one more game, for as long as it takes. Gives how many cells that makes, and the first side's lead. */
function playedOut(both: Map<number, Game>[], games: number): { length: number; lead: number } {
  const leadIn = (number: number): number =>
    (both[0].get(number)?.score ?? NaN) - (both[1].get(number)?.score ?? NaN);
  let [length, lead] = [games, numbersFrom(1, games).reduce((sum, each) => sum + leadIn(each), 0)];
  while (lead === 0) lead = leadIn(++length);
  return { length, lead: lead || 0 };
}

/** An entrant's boards in a round, as the draw's `rota` has them. */
type Noted = (round: string, entrant: Entrant) => number[];

function matchOf(
  pair: (Entrant | 'undecided')[],
  round: Round,
  drawnAt: number,
  cells: Cells,
  noted: Noted,
): Omit<Match, 'class'> {
  const both = pair.map((side) => (isEntrant(side) ? cells(round.id, side) : new Map()));
  const { length, lead } = playedOut(both, round.games);
  const rotas = pair.map((side) => (drawnAt && isEntrant(side) ? noted(round.id, side) : []));
  const board = rotas.flat().at(-1) || drawnAt;
  const sides = pair.map((side, at): Row | 'undecided' => {
    const more = {
      length,
      boards: numbersFrom(0, length).map((game) => rotas[at][game] || board),
      pool: 0,
    };
    return isEntrant(side) ? rowOf(side, both[at], { ...round, dropped: 0 }, more) : side;
  }) as Match['sides'];
  const staying = pair.filter((side) => !isEntrant(side) || side.retired !== round.id);
  const winner = staying.length === 1 ? staying[0] : lead !== 0 && pair[lead > 0 ? 0 : 1];
  return { sides, board, winner: winner && isEntrant(winner) ? winner : null };
}

/** `nextBoard` gives the boards for the matches of the round with that many places, one by one. Any that are `noted` stand over them. */
export function knockOutOf(
  stage: Stage,
  brackets: Bracket[],
  cells: Cells,
  nextBoard: (places: number) => number,
  noted: Noted,
): Round[] {
  const fields = brackets.map(({ seats }) =>
    seedsOf(seats.length).map((seed): Place => (seed < seats.length ? seats[seed] : 'bye')),
  );
  const rounds: Round[] = [];
  for (let places = Math.max(0, ...fields.map(({ length }) => length)); places >= 2; places /= 2) {
    const games = places === 2 ? stage.finalGames : stage.games;
    const round: Round = {
      id: `${stage.id}.${places}`,
      stage,
      places,
      games,
      length: games,
      span: 1,
      rows: [],
      matches: [],
      byes: [],
    };
    const play = (pair: Place[], group: string | null): Place => {
      const board = pair.includes('bye') ? 0 : nextBoard(places);
      const present = pair.filter((side) => side !== 'bye' && side !== null);
      if (present.length < 2) {
        round.byes.push(...present.filter(isEntrant));
        return present.at(0) ?? null;
      }
      if (present.every((side) => isEntrant(side) && side.retired === round.id)) return null;
      const match = { ...matchOf(present, round, board, cells, noted), class: group };
      round.matches.push(match);
      round.rows.push(...match.sides.filter((side) => side !== 'undecided'));
      return match.winner ?? 'undecided';
    };
    for (const [at, field] of fields.entries())
      if (field.length === places)
        fields[at] = numbersFrom(0, places / 2).map((nth) =>
          play(field.slice(2 * nth, 2 * nth + 2), brackets[at].class),
        );
    round.length = Math.max(games, ...round.rows.map(({ length }) => length));
    rounds.push(round);
  }
  return rounds;
}
