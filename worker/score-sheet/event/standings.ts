// Who is ahead: in a round, among the teams, and in a knock-out.
import { grouped } from '../../grouped.ts';
import { ranked } from '../../players.ts';
import type { Plan, Stage } from './plan.ts';
import { bestOf, droppedOf, gamesIn } from './rows.ts';
import type { ClubEvent, Entrant, Game, Round, Row } from './types.ts';

export type Placed<Item> = Item & { place: number };

/** Whoever has no game has no place. */
export const standingsOf = <Item extends Pick<Row, 'total' | 'counted' | 'best'>>(
  rows: Item[],
  ties: Plan['ties'],
): Placed<Item>[] =>
  ranked(
    rows.filter(({ counted }) => counted > 0),
    ({ best }) => (ties === 'highest' ? best : 0),
  );

/** The event's classes, and then no class. Null alone if they play together. */
export const groupsOf = (plan: Plan, isByClass: boolean): (string | null)[] =>
  isByClass && plan.classes.length > 0 ? [...plan.classes, ''] : [null];

export const inGroup = (rows: Row[], group: string | null): Row[] =>
  rows.filter(({ entrant }) => group === null || entrant.class === group);

export interface Ranking<Item = Row> {
  /** Null for all classes together. */
  class: string | null;
  standings: Placed<Item>[];
}

/** Of a round that is no knock-out. The main stage's are all together, and then by class. */
export const rankingsOf = ({ plan }: ClubEvent, { id, stage, rows }: Round): Ranking[] =>
  (id === 'main' ? [null, ...plan.classes] : groupsOf(plan, stage.byClass))
    .map((group) => ({ class: group, standings: standingsOf(inGroup(rows, group), plan.ties) }))
    .filter(({ standings }) => standings.length > 0);

export interface Team extends Pick<Row, 'total' | 'counted' | 'best'> {
  /** What its entrants have as their `team`. */
  id: string;
  name: string;
  /** Its first player's. */
  class: string;
  rows: Row[];
  /** What each of its players adds to the total. */
  shares: number[];
}

/** Those that count. A player too many fills only games that another has missed, and what is dropped goes by place. */
function teamGamesOf(rows: Row[], size: number, { stage }: Round): Set<Game> {
  const places = rows.slice(0, size).map(({ games }) => new Map(games));
  for (const { games } of rows.slice(size))
    for (const [number, game] of games) places.find((own) => !own.has(number))?.set(number, game);
  const counted = new Set(places.flatMap((own) => [...own.values()]));
  for (const own of places)
    for (const game of droppedOf([...own.values()], stage)) counted.delete(game);
  return counted;
}

/** In the order in which they were entered. A team's score is its players' sum. */
export function teamsOf({ plan, rounds: [main] }: ClubEvent): Team[] {
  const inTeams = main.rows.filter(({ entrant }) => plan.teamSize > 0 && entrant.team);
  return [...grouped(inTeams, ({ entrant }) => entrant.team)].map(([id, rows]) => {
    const counted = teamGamesOf(rows, plan.teamSize, main);
    const games = rows.map((row) => [...row.games.values()].filter((game) => counted.has(game)));
    const shares = games.map((own) => own.reduce((sum, { score }) => sum + score, 0));
    return {
      id,
      name: id.startsWith('#') ? rows.map(({ entrant }) => entrant.name).join(' & ') : id,
      class: rows[0].entrant.class,
      rows,
      shares,
      total: shares.reduce((sum, share) => sum + share),
      counted: gamesIn(counted),
      best: bestOf([...counted]),
    };
  });
}

export function teamRankingsOf(event: ClubEvent): Ranking<Team>[] {
  const [teams, { classes, ties }] = [teamsOf(event), event.plan];
  return [null, ...classes]
    .map((group) => ({
      class: group,
      standings: standingsOf(
        teams.filter((team) => group === null || team.class === group),
        ties,
      ),
    }))
    .filter(({ standings }) => standings.length > 0);
}

/** Those whose place is settled. The losers of a round share one, and the winner comes with the last match. */
export function knockOutRankingsOf(
  event: ClubEvent,
  stage: Stage,
): Ranking<Pick<Row, 'entrant'>>[] {
  const rounds = event.rounds.filter((round) => round.stage === stage).toReversed();
  const placed = rounds.flatMap(({ places, matches, byes }) => [
    ...(places === 2 ? byes : []).map((entrant) => ({
      class: groupsOf(event.plan, stage.byClass)[0] === null ? null : entrant.class,
      entrant,
      place: 1,
    })),
    ...matches.flatMap(({ class: group, sides, winner }) => {
      if (!winner) return [];
      const losers = sides.flatMap((side) =>
        side === 'undecided' || side.entrant === winner ? [] : side.entrant,
      );
      return [
        ...(places === 2 ? [{ class: group, entrant: winner, place: 1 }] : []),
        ...losers.map((entrant) => ({ class: group, entrant, place: places / 2 + 1 })),
      ];
    }),
  ]);
  return [...grouped(placed, (each) => each.class)].map(([group, standings]) => ({
    class: group,
    standings,
  }));
}

/** Equals get the same, and the next player the next points, as the guild of Gemonde gave them. */
export function placePointsOf({ plan, rounds: [main] }: ClubEvent): Map<Entrant, number> {
  if (plan.placePoints.length === 0) return new Map();
  const standings = standingsOf(main.rows, plan.ties);
  const places = [...new Set(standings.map(({ place }) => place))];
  return new Map(
    standings.map(({ entrant, place }) => [entrant, plan.placePoints[places.indexOf(place)] ?? 0]),
  );
}
