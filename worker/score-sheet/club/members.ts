// Everyone who is in an event or was added to the club.
import { careersOf, counting, yearOf, type Career } from '../season/careers.ts';
import type { Events, Sheet } from '../sheet.ts';
import { valueIn } from '../tables.ts';
import { classFor, memberOf, nameOfMember, rulesOf, type Club } from './club.ts';

export interface Member {
  id: string;
  /** Their own, and those of all who were merged into them. */
  ids: string[];
  name: string;
  /** The one that was set by hand, or else that their average earns, or else their last event's. */
  class: string;
  isClassSet: boolean;
  /** They are no longer offered for an event. Their results stay. */
  hasLeft: boolean;
  /** Those who were merged into them, and can be separated again. */
  merged: { id: string; name: string }[];
  /** The keys of the events in which they have a score. */
  played: string[];
  /** Of the last season that they played in. */
  average: number | null;
}

/** With as many discs as on their last evening. */
function latestAverage(career: Career | undefined, club: Club): number | null {
  const last = career?.evenings.findLast(({ plan }) => plan.inSeason);
  if (!career || !last) return null;
  const rules = rulesOf(club);
  const season = counting(career.evenings, last.plan).filter(
    ({ plan }) => yearOf(plan, rules) === yearOf(last.plan, rules),
  );
  const sum = (of: 'total' | 'games'): number => season.reduce((all, each) => all + each[of], 0);
  return sum('total') / sum('games');
}

export function membersOf(sheet: Sheet, events: Events = sheet.events()): Member[] {
  const { club } = sheet;
  const [names, classes] = [new Map<string, string>(), new Map<string, string>()];
  for (const [, { record, entrants }] of events) {
    for (const [id, [, entrant]] of record.entrant)
      if (entrant && !entrant.isWithdrawn) names.set(id, entrant.name);
    for (const each of entrants) if (each.class) classes.set(each.member, each.class);
  }
  for (const [id, [, name]] of club.member) if (name) names.set(id, name);

  const [careers, rules] = [careersOf(events, club), rulesOf(club)];
  const members = new Map<string, Member>();
  for (const [own, name] of [...names].toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const id = memberOf(club, own);
    const [set, average] = [valueIn(club.class, id), latestAverage(careers.get(id), club)];
    const member = members.get(id) ?? {
      id,
      ids: [id],
      name: nameOfMember(club, id) ?? names.get(id) ?? name,
      class: set ?? ((average !== null && classFor(average, rules)) || (classes.get(id) ?? '')),
      isClassSet: set !== null,
      hasLeft: valueIn(club.hasLeft, id) ?? false,
      merged: [],
      played: careers.get(id)?.evenings.map(({ key }) => key) ?? [],
      average,
    };
    members.set(id, member);
    if (own === id) continue;
    member.ids.push(own);
    member.merged.push({ id: own, name });
  }
  return [...members.values()].toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
