// What the sheet's worker offers: all that needs every event, or a file. Each call brings what it needs, so a dead worker loses nothing.
import { inPercents, type Tell } from '../progress.ts';
import { makeChange } from './changes.ts';
import { rulesOf } from './club/club.ts';
import { membersOf } from './club/members.ts';
import { Names } from './club/names.ts';
import { homeOf, overviewOf } from './club/overview.ts';
import { highlightsOf } from './highlights.ts';
import { exportEvents, type ExportAs } from './files/export.ts';
import { closeFile } from './files/open-file.ts';
import { importInto, previewOf, sheetPage, type Answers } from './files/preview.ts';
import { mergedKept, soundOf, type Stored } from './kept.ts';
import { careersOf, handicapsFor } from './season/careers.ts';
import { seasonNewsOf } from './season/news.ts';
import { seasonOf, type SeasonOutlook } from './season/season.ts';
import { Sheet } from './sheet.ts';

const onSheet =
  <Asked extends unknown[], Answer>(ask: (sheet: Sheet, ...asked: Asked) => Answer) =>
  (stored: Stored, ...asked: Asked): Answer =>
    ask(new Sheet(stored), ...asked);

const onFile =
  <Answer>(
    work: (sheet: Sheet, bytes: Uint8Array, answers: Answers, tell?: Tell) => Promise<Answer>,
  ) =>
  (
    stored: Stored,
    bytes: Uint8Array,
    answers: Answers,
    now: number,
    tell?: Tell,
  ): Promise<Answer> =>
    inPercents(tell, (told) => work(new Sheet(stored, now), bytes, answers, told));

export const sheetApi = {
  change: makeChange,
  soundOf,
  merge: mergedKept,
  members: onSheet(membersOf),
  overview: onSheet(overviewOf),
  home: onSheet(homeOf),
  season: onSheet((sheet, asked: SeasonOutlook) => seasonOf(sheet.events(), sheet.club, asked)),
  seasonNews: onSheet((sheet, asked: SeasonOutlook) =>
    seasonNewsOf(sheet.events(), sheet.club, asked),
  ),
  highlights: onSheet((sheet, key: string) => highlightsOf(sheet.events(), sheet.partsOf(key)[0])),

  /** What the evenings before an event make of each player's par. */
  handicaps: onSheet((sheet, key: string) => {
    const [{ points }, plan] = [rulesOf(sheet.club), sheet.event(key)?.plan];
    return points && plan?.inSeason
      ? handicapsFor(careersOf(sheet.events(), sheet.club), sheet.partsOf(key)[0], plan, points)
      : undefined;
  }),

  /** Of one member, oldest first. */
  career: onSheet(
    (sheet, member: string) => careersOf(sheet.events(), sheet.club).get(member)?.evenings ?? [],
  ),

  /** Of those who have or had one of these names, oldest first. */
  evenings: onSheet((sheet, ...asked: string[]) => {
    const events = sheet.events();
    const [names, careers] = [new Names(membersOf(sheet, events)), careersOf(events, sheet.club)];
    const ids = asked.flatMap((name) => (names.same(name) ?? names.former(name))?.id ?? []);
    return [...new Set(ids)]
      .flatMap((id) => careers.get(id)?.evenings ?? [])
      .toSorted((a, b) => a.plan.date.localeCompare(b.plan.date));
  }),

  preview: onFile(previewOf),
  import: onFile(importInto),
  sheetPage,
  closeFile,
  export: onSheet((sheet, keys: string[] | undefined, as: ExportAs, tell?: Tell) =>
    inPercents(tell, (told) => exportEvents(sheet, keys, as, told)),
  ),
};

export type SheetApi = typeof sheetApi;
