import { ranked } from '../../players.ts';
import type { ClubEvent, Entrant, Game, Plan, Round } from './event.ts';

/** What one entrant has played in one round. */
export interface Tally {
  entrant: Entrant;
  games: Game[];
  total: number;
  best: number;
}

export type Standing = Tally & { place: number };

export interface Ranking {
  round: Round;
  /** Null for all classes together. */
  class: string | null;
  standings: Standing[];
}

/** Of all who take part in the round, in the order in which they were entered. */
export function talliesOf({ entrants, games }: ClubEvent, round: Round): Tally[] {
  const tallies = new Map<string, Tally>(
    entrants.map((entrant) => [entrant.name, { entrant, games: [], total: 0, best: 0 }]),
  );
  for (const game of games) {
    const tally = tallies.get(game.player);
    if (!tally || game.round !== round) continue;
    tally.games.push(game);
    tally.total += game.score;
    tally.best = Math.max(tally.best, game.score);
  }
  return [...tallies.values()].filter(({ entrant }) => round === 'main' || entrant.finalist);
}

export const talliesIn = (event: ClubEvent): Record<Round, Tally[]> => ({
  main: talliesOf(event, 'main'),
  final: event.plan.final ? talliesOf(event, 'final') : [],
});

/** Whoever has no game has no place. */
export const standingsOf = (tallies: Tally[], ties: Plan['ties']): Standing[] =>
  ranked(
    tallies.filter(({ games }) => games.length > 0),
    ({ best }) => (ties === 'highest' ? best : 0),
  );

/** The event's classes, and then no class. Null alone if it has none. */
const groupsOf = (plan: Plan, isByClass: boolean): (string | null)[] =>
  isByClass && plan.classes.length > 0 ? [...plan.classes, ''] : [null];

const inGroup = (tallies: Tally[], group: string | null): Tally[] =>
  tallies.filter(({ entrant }) => group === null || entrant.class === group);

/** The final, then all together, then each class. Those without a game are left out. */
export function rankingsOf(event: ClubEvent, all = talliesIn(event)): Ranking[] {
  const { plan } = event;
  const rank = (round: Round, groups: (string | null)[]): Ranking[] => {
    const tallies = all[round];
    return groups.map((group) => ({
      round,
      class: group,
      standings: standingsOf(inGroup(tallies, group), plan.ties),
    }));
  };
  return [
    ...rank('final', groupsOf(plan, plan.final?.byClass ?? false)),
    ...rank('main', [null, ...plan.classes]),
  ].filter(({ standings }) => standings.length > 0);
}

/** Those whom the standings put in the final: all who tie for its last place, and none who have left. */
export function qualifiers(event: ClubEvent): Set<string> {
  const { plan } = event;
  const { size = 0, byClass = false } = plan.final ?? {};
  const staying = talliesOf(event, 'main').filter(({ entrant }) => entrant.until === null);
  return new Set(
    groupsOf(plan, byClass)
      .flatMap((group) => standingsOf(inGroup(staying, group), plan.ties))
      .filter(({ place }) => place <= size)
      .map(({ entrant }) => entrant.name),
  );
}
