import { playerKey } from '../players.ts';
import { inPercents, type Tell } from '../progress.ts';
import { addUp, type Sum } from '../sjoel/score.ts';
import { makeChange, type Change, type Changed, type ChangeFault } from './changes.ts';
import { Binder, type Stored, type Writes } from './event/binder.ts';
import { boardSheet, type BoardSheet } from './event/board-sheet.ts';
import { renamed } from './event/edits.ts';
import { closeEvent, isInSeason, openEvent, type ClubEvent, type Unusable } from './event/event.ts';
import { eventsOfFirstSheet } from './event/first-sheet.ts';
import { hasReceived } from './event/inbox.ts';
import { merged } from './event/merge.ts';
import { viewOf, type EventView, type Focus } from './event/view.ts';
import { exportEvents, type ExportAs } from './files/export.ts';
import { closeFile } from './files/open-file.ts';
import { previewOf, sheetPage, type Answers, type Preview } from './files/preview.ts';
import type { SheetFault } from './files/reasons.ts';
import { discsOf, discsIn, fits, type Format } from './formats.ts';
import { overviewOf, type Outlook, type Overview } from './overview.ts';
import { editParcel, unpack, type Parcel } from './parcel.ts';
import { byDate, careersOf, handicapsFor, type Evening } from './season/careers.ts';
import { NEW_CLUB, openClub, type Club } from './season/club.ts';
import type { Handicaps } from './season/par.ts';
import { rosterFor, seasonOf, type Season, type SeasonOutlook } from './season/season.ts';

export interface Reckoning {
  sum: Sum;
  discs: number;
  most: number;
  fits: boolean;
}

const FIRST_SHEET = 'score-sheet';

function clubIn(stored: Stored): Club {
  const club = openClub(stored.club);
  return typeof club === 'string' ? NEW_CLUB : club;
}

const eventIn = (key: string, kept: unknown): ClubEvent | undefined =>
  new Binder({ [key]: kept }).events.get(key);

/** A stored value as this release keeps it. */
function soundOf(key: string, kept: unknown): Writes | Unusable {
  if (key === FIRST_SHEET) return eventsOfFirstSheet(kept);
  const opened = key === 'club' ? openClub(kept) : openEvent(kept);
  return typeof opened === 'string' ? opened : [[key, kept]];
}

/** What the sheet's worker offers. Each call can bring all that it needs of the store, so a dead worker loses nothing. */
export const clerk = {
  reckon(counts: number[], format: Format): Reckoning {
    const most = discsOf(format);
    return { sum: addUp(counts), discs: discsIn(counts), most, fits: fits(counts, format) };
  },

  change: (
    stored: Stored,
    change: Change,
    now: number,
    tell?: Tell,
  ): Promise<Changed | ChangeFault> =>
    tell
      ? inPercents(tell, (told) => makeChange(stored, change, now, told))
      : makeChange(stored, change, now),
  edit: editParcel,

  overview(stored: Stored, outlook: Outlook): Overview & { club: Club; unusable: Unusable | null } {
    const binder = new Binder(stored);
    const others = ['club', FIRST_SHEET].map((key) => key in stored && soundOf(key, stored[key]));
    const unusable = binder.unusable ?? others.find((each) => typeof each === 'string') ?? null;
    return { ...overviewOf(binder, outlook), club: clubIn(stored), unusable };
  },

  /** What the evenings before an event make of each player's par. */
  handicaps(stored: Stored, key: string): Handicaps | undefined {
    const club = clubIn(stored);
    if (!club.points) return undefined;
    const { events } = new Binder(stored);
    const event = events.get(key);
    return event && isInSeason(event)
      ? handicapsFor(careersOf(events, club), key, event.plan, club.points)
      : undefined;
  },

  /** Writes an event as text once, so that its first entry is as quick as the rest. */
  prepare(parcel: Parcel): void {
    const event = eventIn(parcel.key, unpack(parcel));
    if (event) closeEvent(event, event);
  },

  /** Null if it cannot be read. */
  event(parcel: Parcel, focus: Focus): EventView | null {
    const event = eventIn(parcel.key, unpack(parcel));
    return event ? viewOf(event, focus) : null;
  },

  /** What a phone is told, with those of its `ids` that the event has. Null if it cannot be read. */
  forPhone(
    parcel: Parcel,
    { phone, board, ids }: { phone: string; board: number; ids: string[] },
  ): { sheet: BoardSheet; received: string[] } | null {
    const event = eventIn(parcel.key, unpack(parcel));
    if (!event) return null;
    const received = ids.filter((id) => hasReceived(event, id));
    return { sheet: boardSheet(event, board, phone), received };
  },

  roster(stored: Stored, key: string): { name: string; class: string }[] {
    const binder = new Binder(stored);
    return rosterFor(binder.events, clubIn(stored), key, binder.get(key).plan);
  },

  season(stored: Stored, outlook: SeasonOutlook): Season & { club: Club } {
    const club = clubIn(stored);
    return { ...seasonOf(new Binder(stored).events, club, outlook), club };
  },

  /** Of one person, who may have gone by several names. Oldest first. */
  evenings(stored: Stored, ...names: string[]): Evening[] {
    const keys = names.map(playerKey);
    const careers = careersOf(new Binder(stored).events, clubIn(stored), keys);
    return [...careers.values()]
      .flatMap(({ evenings }) => evenings)
      .toSorted((a, b) => a.plan.date.localeCompare(b.plan.date));
  },

  preview: (
    stored: Stored,
    bytes: Uint8Array,
    answers: Answers,
    tell?: Tell,
  ): Promise<Preview | SheetFault> =>
    inPercents(tell, (told) => previewOf(new Binder(stored), bytes, answers, told)),
  sheetPage,
  closeFile,

  /** Of one event, or of all. */
  export(
    stored: Stored,
    key: string | null,
    as: ExportAs,
    tell?: Tell,
  ): Promise<string | Uint8Array> {
    const binder = new Binder(stored);
    const events = key ? [binder.get(key)] : byDate(binder.events).map(([, event]) => event);
    return inPercents(tell, (told) => exportEvents(events, as, told));
  },

  soundOf,

  /** An event with what another copy of it has besides. Null if either cannot be read. */
  merge(kept: unknown, other: unknown): unknown {
    const [own, brought] = [openEvent(kept), openEvent(other)];
    if (typeof own === 'string' || typeof brought === 'string') return null;
    return closeEvent(merged(own, brought), own);
  },

  /** Null if the event cannot be read, or does not have that player. */
  rename(kept: unknown, from: string, to: string, now: number): unknown {
    const event = openEvent(kept);
    if (typeof event === 'string') return null;
    const next = renamed(event, from, to, now);
    return next === event ? null : closeEvent(next, event);
  },
};

export type Clerk = typeof clerk;
