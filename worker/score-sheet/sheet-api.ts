// What the sheet's worker offers: all that needs every event, or a file. Each call brings what it needs, so a dead worker loses nothing.
import { inPercents, type Tell } from '../progress.ts';
import { makeChange, type Changed } from './changes.ts';
import { rulesOf } from './club/club.ts';
import { membersOf, type Member } from './club/members.ts';
import { Names } from './club/names.ts';
import { homeOf, overviewOf } from './club/overview.ts';
import { highlightsOf, type Highlights } from './highlights.ts';
import { exportEvents, type ExportAs, type Exported } from './files/export.ts';
import { closeFile } from './files/open-file.ts';
import { importInto, previewOf, sheetPage, type Answers, type Preview } from './files/preview.ts';
import type { SheetFault } from './files/reasons.ts';
import { CLUB, mergedKept, soundOf, type Stored } from './kept.ts';
import { careersOf, handicapsFor, type Evening } from './season/careers.ts';
import { seasonNewsOf, type SeasonNews } from './season/news.ts';
import type { Handicaps } from './season/par.ts';
import { seasonOf, type Season, type SeasonOutlook } from './season/season.ts';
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
      ? handicapsFor(careersOf(sheet.events(), sheet.club), sheet.partsOf(key)[0], plan, points)
      : undefined;
  },

  // The club's page and the season.
  overview: overviewOf,
  home: homeOf,

  season(stored: Stored, outlook: SeasonOutlook): Season {
    const sheet = new Sheet(stored);
    return seasonOf(sheet.events(), sheet.club, outlook);
  },

  seasonNews(stored: Stored, outlook: SeasonOutlook): SeasonNews {
    const sheet = new Sheet(stored);
    return seasonNewsOf(sheet.events(), sheet.club, outlook);
  },

  /** Of one member, oldest first. */
  career(stored: Stored, member: string): Evening[] {
    const sheet = new Sheet(stored);
    return careersOf(sheet.events(), sheet.club).get(member)?.evenings ?? [];
  },

  /** Of those who have or had one of these names, oldest first. */
  evenings(stored: Stored, ...asked: string[]): Evening[] {
    const sheet = new Sheet(stored);
    const events = sheet.events();
    const [names, careers] = [new Names(membersOf(sheet, events)), careersOf(events, sheet.club)];
    const ids = asked.flatMap((name) => (names.same(name) ?? names.former(name))?.id ?? []);
    return [...new Set(ids)]
      .flatMap((id) => careers.get(id)?.evenings ?? [])
      .toSorted((a, b) => a.plan.date.localeCompare(b.plan.date));
  },

  // What is published of an event.

  highlights(stored: Stored, key: string): Highlights | null {
    const sheet = new Sheet(stored);
    return highlightsOf(sheet.events(), sheet.partsOf(key)[0]);
  },

  // Files.

  preview: (
    stored: Stored,
    bytes: Uint8Array,
    answers: Answers,
    now: number,
    tell?: Tell,
  ): Promise<Preview | SheetFault> =>
    inPercents(tell, (told) => previewOf(new Sheet(stored, now), bytes, answers, told)),
  sheetPage,
  closeFile,

  import: (
    stored: Stored,
    bytes: Uint8Array,
    answers: Answers,
    now: number,
    tell?: Tell,
  ): Promise<Changed | SheetFault> =>
    inPercents(tell, (told) => importInto(new Sheet(stored, now), bytes, answers, told)),

  /** Of the events with these keys, or of all. */
  export(
    stored: Stored,
    keys: string[] | undefined,
    as: ExportAs,
    tell?: Tell,
  ): Promise<Exported | null> {
    const sheet = new Sheet(stored);
    const parts = keys?.flatMap((key) => sheet.partsOf(key));
    const wanted = parts && Object.fromEntries([CLUB, ...parts].map((key) => [key, stored[key]]));
    return inPercents(tell, (told) => exportEvents(new Sheet(wanted ?? stored).events(), as, told));
  },
};

export type SheetApi = typeof sheetApi;
