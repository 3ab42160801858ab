// What the sheet's worker offers: all that needs every event, or a file. Each call brings what it needs, so a dead worker loses nothing.
import { makeChange } from './changes.ts';
import { rulesOf } from './club/club.ts';
import { membersOf, type Member } from './club/members.ts';
import { overviewOf, type Overview } from './club/overview.ts';
import { highlightsOf, type Highlights } from './highlights.ts';
import { mergedKept, soundOf, type Stored } from './kept.ts';
import { careersOf, handicapsFor } from './season/careers.ts';
import type { Handicaps } from './season/par.ts';
import { Sheet } from './sheet.ts';

export const sheetApi = {
  change: makeChange,
  soundOf,
  merge: mergedKept,

  members: (stored: Stored): Member[] => membersOf(new Sheet(stored)),

  /** What the evenings before an event make of each player's par. */
  handicaps(stored: Stored, key: string): Handicaps | undefined {
    const sheet = new Sheet(stored);
    const [{ points }, plan] = [rulesOf(sheet.club), sheet.event(key)?.plan];
    return points && plan?.inSeason
      ? handicapsFor(careersOf(sheet.events(), sheet.club), key, plan, points)
      : undefined;
  },

  // The club's page and the season.
  overview: (stored: Stored): Overview => overviewOf(new Sheet(stored)),

  // What is published of an event.

  highlights: (stored: Stored, key: string): Highlights | null =>
    highlightsOf(new Sheet(stored).events(), key),

  // Files.
};

export type SheetApi = typeof sheetApi;
