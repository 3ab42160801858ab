// Each player's evenings, across events.
import { playerKey } from '../../players.ts';
import type { ClubEvent, Plan } from '../event/event.ts';
import { standingsOf, talliesOf } from '../event/standings.ts';
import { discsOf } from '../formats.ts';
import type { Club, PointRules } from './club.ts';
import { againstPar, averageAfter, type AgainstPar, type Handicaps, type Played } from './par.ts';

/** One player at one event, without its final. */
export interface Evening extends Played, Partial<AgainstPar> {
  key: string;
  plan: Plan;
  place: number;
  /** How many played. */
  field: number;
  /** The highest game, which may be one of the final. */
  best: number;
}

export interface Career {
  /** As it was spelt last. */
  name: string;
  /** The class that they played in last. */
  class: string;
  /** Oldest first. */
  evenings: Evening[];
}

export type Events = Iterable<[key: string, event: ClubEvent]>;

const orderOf = (key: string, { date }: Plan): string => `${date} ${key}`;

export const byDate = (events: Events): [string, ClubEvent][] =>
  [...events].toSorted(([a, one], [b, other]) =>
    orderOf(a, one.plan) < orderOf(b, other.plan) ? -1 : 1,
  );

/** Games of 20 discs and of 30 never share an average. */
export const counting = (evenings: Evening[], discs: number): Evening[] =>
  evenings.filter(({ plan }) => plan.inSeason && discsOf(plan.format) === discs);

/** A day's casual games are an evening of their own, which counts for no season. */
function sessionsOf([key, event]: [string, ClubEvent]): [string, ClubEvent][] {
  if (!event.games.some(({ casual }) => casual)) return [[key, event]];
  const [counted, others] = [false, true].map((isCasual) =>
    event.games.filter(({ casual = false }) => casual === isCasual),
  );
  return [
    [key, { ...event, games: counted }],
    [key, { ...event, plan: { ...event.plan, inSeason: false }, games: others }],
  ];
}

/** By player key. With `only`, it has those players alone. */
export function careersOf(
  events: Events,
  { points: rules }: Club,
  only?: string[],
): Map<string, Career> {
  const careers = new Map<string, Career>();
  for (const [key, event] of byDate(events).flatMap(sessionsOf)) {
    const { plan } = event;
    const standings = standingsOf(talliesOf(event, 'main'), plan.ties);
    const finals = new Map(talliesOf(event, 'final').map(({ entrant, best }) => [entrant, best]));
    for (const { entrant, games, total, best, place } of standings) {
      const player = playerKey(entrant.name);
      if (only && !only.includes(player)) continue;
      const { evenings = [], class: last = '' } = careers.get(player) ?? {};
      const average =
        rules && plan.inSeason
          ? averageAfter(counting(evenings, discsOf(plan.format)), rules)
          : undefined;
      evenings.push({
        key,
        plan,
        place,
        field: standings.length,
        games: games.length,
        total,
        best: Math.max(best, finals.get(entrant) ?? 0),
        ...(rules &&
          average !== undefined &&
          againstPar(
            games.map(({ score }) => score),
            average,
            rules,
            plan.games,
          )),
      });
      careers.set(player, { name: entrant.name, class: entrant.class || last, evenings });
    }
  }
  return careers;
}

export const before = (evenings: Evening[], key: string, plan: Plan): Evening[] =>
  counting(evenings, discsOf(plan.format)).filter(
    (evening) => orderOf(evening.key, evening.plan) < orderOf(key, plan),
  );

export function handicapsFor(
  careers: Map<string, Career>,
  key: string,
  plan: Plan,
  rules: PointRules,
): Handicaps {
  const averages = new Map<string, number>();
  for (const [player, { evenings }] of careers) {
    const average = averageAfter(before(evenings, key, plan), rules);
    if (average !== undefined) averages.set(player, average);
  }
  return { rules, averages };
}
