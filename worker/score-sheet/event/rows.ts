// What counts of one entrant's games in a round.
import type { Entrant, Game, Round, Row } from './types.ts';

type Counting = Pick<Round, 'games'> & { dropped: number };

/** The worst are dropped only once a player has more games than count, so a total never falls. */
export function droppedOf(played: Game[], { games, dropped }: Counting): Game[] {
  if (dropped === 0) return [];
  const kept = Math.max(1, (games || played.length) - dropped);
  return played.toSorted((a, b) => b.score - a.score || a.number - b.number).slice(kept);
}

/** A total of ten games is ten. */
export const gamesIn = (results: Iterable<Pick<Game, 'games'>>): number =>
  [...results].reduce((sum, { games = 1 }) => sum + games, 0);

/** The highest single game, or 0 if none is known. */
export const bestOf = (results: Game[]): number =>
  results.reduce((best, { score, games }) => (games ? best : Math.max(best, score)), 0);

/** Games past `length` have no cell, and those past the round's own are play-offs. */
export function rowOf(
  entrant: Entrant,
  all: Map<number, Game>,
  counting: Counting,
  more: Pick<Row, 'length' | 'boards' | 'pool'>,
): Row {
  const inCells = [...all.values()].filter(({ number }) => number <= more.length);
  const played = inCells.filter(({ number }) => number <= (counting.games || Infinity));
  for (const game of droppedOf(played, counting)) game.isDropped = true;
  const counted = played.filter(({ isDropped }) => !isDropped);
  return {
    entrant,
    games: new Map(inCells.map((game) => [game.number, game])),
    ...more,
    total: counted.reduce((sum, { score }) => sum + score, 0),
    counted: gamesIn(counted),
    best: bestOf(inCells),
  };
}

export const lastPlayed = (rows: Pick<Row, 'games'>[]): number =>
  rows.reduce((last, { games }) => [...games.keys()].reduce((a, b) => Math.max(a, b), last), 0);

const isThere = ({ from, until }: Entrant, number: number): boolean =>
  number >= from && number <= (until ?? number);

/** Whether a score is expected in a cell. One may be entered all the same. */
export const isDue = (round: Round, { entrant, length }: Row, number: number): boolean =>
  number <= length &&
  (round.id === 'main' ? isThere(entrant, number) : entrant.retired !== round.id);
