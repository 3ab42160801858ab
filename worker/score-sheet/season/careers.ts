// Each member's evenings, across events.
import { rulesOf, type Club, type ClubRules, type PointRules } from '../club/club.ts';
import type { Plan } from '../event/plan.ts';
import { placePointsOf, standingsOf } from '../event/standings.ts';
import type { ClubEvent, Entrant } from '../event/types.ts';
import { discsOf } from '../formats.ts';
import { orderOf, type Events } from '../sheet.ts';
import { againstPar, averageAfter, playedIn } from './par.ts';
import type { AgainstPar, Handicaps, Played } from './par.ts';

/** One member at one event. Its games are all of the main stage, the dropped ones too. */
export interface Evening extends Played, Partial<AgainstPar> {
  key: string;
  plan: Plan;
  class: string;
  place: number;
  /** How many played. */
  field: number;
  /** The highest game, which may be one of a later stage. 0 if only totals are known. */
  best: number;
  /** If the event gives any. */
  placePoints?: number;
}

export interface Career {
  /** As it was spelt last. */
  name: string;
  /** The class that they played in last. */
  class: string;
  /** Oldest first. */
  evenings: Evening[];
}

/** The year in which its season began. */
export const yearOf = ({ date }: Plan, { firstMonth }: ClubRules): number =>
  Number(date.slice(0, 4)) - Number(Number(date.slice(5, 7)) < firstMonth);

/** Games of 20 discs and of 30 never share an average. */
export const counting = (evenings: Evening[], { format }: Pick<Plan, 'format'>): Evening[] =>
  evenings.filter(({ plan }) => plan.inSeason && discsOf(plan.format) === discsOf(format));

export function bestsIn({ rounds }: ClubEvent): Map<Entrant, number> {
  const bests = new Map<Entrant, number>();
  for (const { entrant, best } of rounds.flatMap(({ rows }) => rows))
    bests.set(entrant, Math.max(best, bests.get(entrant) ?? 0));
  return bests;
}

/** By member. `events` are oldest first. */
export function careersOf(events: Events, club: Club): Map<string, Career> {
  const [careers, { points: rules }] = [new Map<string, Career>(), rulesOf(club)];
  for (const [key, event] of events) {
    const [{ plan }, [main]] = [event, event.rounds];
    const standings = standingsOf(main.rows, plan.ties);
    const [bests, placePoints] = [bestsIn(event), placePointsOf(event)];
    for (const row of standings) {
      const { entrant, place } = row;
      const { evenings = [], class: last = '' } = careers.get(entrant.member) ?? {};
      const average =
        rules && plan.inSeason ? averageAfter(counting(evenings, plan), rules) : undefined;
      evenings.push({
        key,
        plan,
        class: entrant.class,
        place,
        field: standings.length,
        ...playedIn(row),
        best: bests.get(entrant) ?? 0,
        placePoints: placePoints.get(entrant),
        ...(rules && average !== undefined && againstPar(main, row, average, rules)),
      });
      careers.set(entrant.member, { name: entrant.name, class: entrant.class || last, evenings });
    }
  }
  return careers;
}

export const before = (evenings: Evening[], key: string, plan: Plan): Evening[] =>
  counting(evenings, plan).filter(
    (evening) => orderOf(evening.key, evening.plan) < orderOf(key, plan),
  );

export function handicapsFor(
  careers: Map<string, Career>,
  key: string,
  plan: Plan,
  rules: PointRules,
): Handicaps {
  const averages = new Map<string, number>();
  for (const [member, { evenings }] of careers) {
    const average = averageAfter(before(evenings, key, plan), rules);
    if (average !== undefined) averages.set(member, average);
  }
  return { rules, averages };
}
