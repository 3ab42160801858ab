// The club's events, as they are listed.
import { gamesPlayed, isFinished } from '../event/progress.ts';
import type { Plan } from '../event/plan.ts';
import { CLUB } from '../kept.ts';
import type { Unusable } from '../schemas.ts';
import type { Events, Sheet } from '../sheet.ts';
import { rulesOf, type ClubRules } from './club.ts';

export interface Summary {
  key: string;
  plan: Plan;
  players: number;
  games: number;
  clashes: number;
  isFinished: boolean;
}

export interface Overview {
  rules: ClubRules;
  /** Newest first. */
  events: Summary[];
  removed: Summary[];
  /** Why something on this device is not shown. */
  unusable: Unusable | null;
}

const summariesOf = (events: Events): Summary[] =>
  events.toReversed().map(([key, event]) => ({
    key,
    plan: event.plan,
    players: event.entrants.length,
    games: gamesPlayed(event),
    clashes: event.clashes.length,
    isFinished: isFinished(event),
  }));

export const overviewOf = (sheet: Sheet): Overview => ({
  rules: rulesOf(sheet.club),
  events: summariesOf(sheet.events()),
  removed: summariesOf(sheet.events({ areRemoved: true })),
  unusable: [CLUB, ...sheet.keys].map((key) => sheet.whyUnusable(key)).find(Boolean) ?? null,
});
