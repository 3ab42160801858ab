// What Real board and the club's own page show.
import type { Plan } from '../event/plan.ts';
import { gamesPlayed, isFinished } from '../event/progress.ts';
import { BROUGHT_BACK, unseenScores } from '../event/removal.ts';
import { standingsOf } from '../event/standings.ts';
import type { ClubEvent } from '../event/types.ts';
import { CLUB, FIRST_SHEET, soundOf } from '../kept.ts';
import type { Unusable } from '../schemas.ts';
import { seasonOf, type Season } from '../season/season.ts';
import type { Events, Sheet } from '../sheet.ts';
import { written } from '../tables.ts';
import { rulesOf, type ClubRules } from './club.ts';
import { lookalikesOf } from './lookalikes.ts';
import { membersOf, type Member } from './members.ts';

export interface Summary {
  key: string;
  plan: Plan;
  players: number;
  games: number;
  clashes: number;
  isFinished: boolean;
  /** Another device's, which its remover never saw, and which count in no other part. */
  unseenScores: number;
  /** Of a removed event: that of another, which it would become one with. */
  joins?: Plan;
  /** Who has the highest total, where that decides the event. */
  leaders: { name: string; total: number }[];
}

export interface Overview {
  rules: ClubRules;
  /** Newest first. */
  events: Summary[];
  removed: Summary[];
  /** Why something on this device is not shown. */
  unusable: Unusable | null;
}

export interface Home extends Overview {
  season: Season;
  members: Member[];
  lookalikes: [Member, Member][];
}

function leadersOf({ plan, rounds }: ClubEvent): Summary['leaders'] {
  if (plan.stages.length > 1 || plan.teamSize > 0) return [];
  return standingsOf(rounds[0].rows, plan.ties)
    .filter(({ place }) => place === 1)
    .map(({ entrant, total }) => ({ name: entrant.name, total }));
}

/** The event that a removed one would be a part of, if it were brought back. */
function successorOf(sheet: Sheet, key: string, { record, plan }: ClubEvent): ClubEvent | null {
  const parts = sheet.partsOf(key, written(record, [BROUGHT_BACK]));
  const other = parts.find((part) => part !== key) ?? sheet.find(plan);
  return other ? sheet.event(other) : null;
}

const summariesOf = (sheet: Sheet, events: Events): Summary[] =>
  events.toReversed().map(([key, event]) => {
    const successor = event.isRemoved ? successorOf(sheet, key, event) : null;
    return {
      key,
      plan: event.plan,
      players: event.entrants.length,
      games: gamesPlayed(event),
      clashes: event.clashes.length,
      isFinished: isFinished(event),
      unseenScores: unseenScores(event.record).filter((id) => !successor?.record.entry.has(id))
        .length,
      joins: successor?.plan,
      leaders: leadersOf(event),
    };
  });

export function overviewOf(sheet: Sheet, events = sheet.events()): Overview {
  const whys = [
    ...[CLUB, ...sheet.keys].map((key) => sheet.whyUnusable(key)),
    FIRST_SHEET in sheet.stored && soundOf(FIRST_SHEET, sheet.stored[FIRST_SHEET]),
  ];
  const unusable = whys.find((why) => typeof why === 'string') ?? null;
  const removed = summariesOf(sheet, sheet.events({ areRemoved: true }));
  return { rules: rulesOf(sheet.club), events: summariesOf(sheet, events), removed, unusable };
}

export function homeOf(sheet: Sheet): Home {
  const events = sheet.events();
  const members = membersOf(sheet, events);
  return {
    ...overviewOf(sheet, events),
    season: seasonOf(events, sheet.club, {}),
    members,
    lookalikes: lookalikesOf(members, sheet.club),
  };
}
