// A device's club and events, read as they are needed, with the changes that are made to them.
import { grouped } from '../grouped.ts';
import type { Tell } from '../progress.ts';
import {
  closeClub,
  isClubWrite,
  NO_CLUB,
  openClub,
  type Club,
  type ClubWrite,
} from './club/club.ts';
import { planOf, readEvent } from './event/event.ts';
import { joinWrites, occasionIn, partsOf } from './event/parts.ts';
import { occasionKey, type Occasion } from './event/plan.ts';
import {
  closeRecord,
  isEventWrite,
  NO_EVENT,
  typedWrites,
  type EventRecord,
  type EventWrite,
} from './event/record.ts';
import { isRemoved } from './event/removal.ts';
import type { ClubEvent } from './event/types.ts';
import { CLUB, keyOf, openEvent, stemOf, type Stored, type Writes } from './kept.ts';
import type { Unusable } from './schemas.ts';
import { alsoChanged, merged, valueIn, writesBetween, written } from './tables.ts';

export type Events = [key: string, event: ClubEvent][];

/** What a change did to one key, as JSON of `Sides`, which the page can keep at no cost. An event of several `parts` names them. */
export type Difference = { key: string; sides: string; parts?: string[] };
/** The event had `entries` of them then. They keep their order, so any further one came later, whatever its clock. */
export type Sides<Each> = {
  entries: number;
  was: Each[];
  is: Each[];
  /** Of a merger, those of `was` and of `is`. */
  times?: Record<'undo' | 'redo', number[]>;
};

/** The tables of each stored value, for as long as anyone holds that value. */
const parsed = new WeakMap<object, Club | EventRecord>();

/** A score is judged on the event that the page already shows. */
const read = new WeakMap<EventRecord, ClubEvent>();

function opened<Opened extends Club | EventRecord>(
  kept: unknown,
  open: (kept: unknown) => Opened | Unusable,
): Opened | Unusable {
  const tables = (parsed.get(kept as object) as Opened | undefined) ?? open(kept);
  if (typeof tables !== 'string' && kept) parsed.set(kept, tables);
  return tables;
}

export const orderOf = (key: string, { date }: Occasion): string => `${date} ${key}`;

/** What cannot be read is not in it, is never written, and its key is never given out. */
export class Sheet {
  readonly #stored: Stored;
  readonly #now: number;
  readonly #changed = new Map<string, Club | EventRecord>();
  readonly #merged = new Set<string>();
  #byOccasion: Map<string, string[]> | undefined;
  #byStem: Map<string, string[]> | undefined;

  /** `now` is the page's clock, in milliseconds. */
  constructor(stored: Stored, now = 0) {
    this.#stored = stored;
    this.#now = now;
  }

  #storedUnder(key: string): Club | EventRecord | Unusable {
    const kept = this.#stored[key];
    if (key === CLUB) return opened(kept, openClub);
    return kept === undefined ? NO_EVENT : opened(kept, openEvent);
  }

  whyUnusable(key: string): Unusable | null {
    const tables = this.#storedUnder(key);
    return typeof tables === 'string' ? tables : null;
  }

  #tables<Kind>(key: string, empty: Kind): Kind {
    const tables = this.#changed.get(key) ?? this.#storedUnder(key);
    return typeof tables === 'string' ? empty : (tables as Kind);
  }

  get club(): Club {
    return this.#tables(CLUB, NO_CLUB);
  }

  get keys(): string[] {
    const keys = new Set([...Object.keys(this.#stored), ...this.#changed.keys()]);
    return [...keys].filter((key) => key.startsWith('event:'));
  }

  /** A club's tables are walked in the same way. */
  #part(key: string): EventRecord {
    return this.#tables<Club | EventRecord>(key, key === CLUB ? NO_CLUB : NO_EVENT) as EventRecord;
  }

  partsOf(key: string): string[] {
    if (key === CLUB) return [key];
    const byStem = (this.#byStem ??= grouped(this.keys, stemOf));
    return partsOf(
      key,
      (each) => this.#part(each),
      (each) => byStem.get(stemOf(each)) ?? [],
    );
  }

  record(key: string): EventRecord {
    return this.partsOf(key)
      .map((each) => this.#part(each))
      .reduce((all, part) => merged(all, part));
  }

  /** A removed one too. */
  event(key: string): ClubEvent | null {
    const [record, { club }] = [this.record(key), this];
    const known = read.get(record);
    if (known?.club === club) return known;
    const event = readEvent(record, club);
    if (event) read.set(record, event);
    return event;
  }

  /** Oldest first. */
  events({ areRemoved } = { areRemoved: false }): Events {
    return this.keys
      .filter((key) => isRemoved(this.#part(key)) === areRemoved && this.partsOf(key)[0] === key)
      .flatMap((key): Events => {
        const event = this.event(key);
        return event ? [[key, event]] : [];
      })
      .toSorted(([a, one], [b, other]) => (orderOf(a, one.plan) < orderOf(b, other.plan) ? -1 : 1));
  }

  /** Two devices can each give another event the same name. */
  #occasions(): Map<string, string[]> {
    return (this.#byOccasion ??= grouped(this.keys.toSorted(), (key) =>
      occasionIn(this.#part(key)),
    ));
  }

  keysOf(occasion: Occasion): string[] {
    return this.#occasions().get(occasionKey(occasion)) ?? [];
  }

  find(occasion: Occasion): string | undefined {
    const key = this.keysOf(occasion).at(-1);
    return key && this.partsOf(key)[0];
  }

  /** The key for a new event, which `find` gives from now on. Only a file's is the same on every device. */
  newKey(occasion: Occasion, { isOwn } = { isOwn: false }): string {
    const first = isOwn ? `${keyOf(occasion)}_${this.#now.toString(36)}` : keyOf(occasion);
    let key = first;
    for (let twin = 2; this.whyUnusable(key) || planOf(this.#part(key)); twin++)
      key = `${first}_${twin}`;
    this.#occasions().set(occasionKey(occasion), [key]);
    return key;
  }

  /** @throws RangeError if what is stored there cannot be read. */
  #set(key: string, tables: Club | EventRecord): void {
    if (this.whyUnusable(key)) throw new RangeError('What is stored there cannot be read.');
    if (tables !== this.#storedUnder(key)) this.#changed.set(key, tables);
  }

  /** @throws RangeError as `#set` does. */
  change(key: string, to: (tables: EventRecord) => EventRecord): void {
    const [parts, before] = [this.partsOf(key), this.record(key)];
    const changed = to(before);
    if (changed === before) return;
    if (parts.length === 1) return this.#set(key, changed);
    const after = written(changed, joinWrites(parts), 0);
    for (const part of parts) this.#set(part, alsoChanged(this.#part(part), before, after));
  }

  /** Takes in another device's copy. An Undo of that only forgets it, and so takes nothing from that device. */
  merge(key: string, other: Club | EventRecord): void {
    this.change(key, (own) => merged(own, other as EventRecord));
    for (const part of this.partsOf(key)) this.#merged.add(part);
  }

  /** @throws RangeError for a value that could not be opened again. */
  write(key: string, writes: EventWrite[]): void {
    if (!writes.every(isEventWrite)) throw new RangeError('The event is not possible.');
    const to = (record: EventRecord): EventRecord =>
      written(record, [...typedWrites(record, writes), ...writes], this.#now);
    if (writes.some(([table]) => table === 'removed')) this.#set(key, to(this.#part(key)));
    else this.change(key, to);
  }

  /** @throws RangeError as `write` does. */
  writeClub(writes: ClubWrite[]): void {
    if (!writes.every(isClubWrite)) throw new RangeError('The club is not possible.');
    if (writes.length > 0) this.#set(CLUB, written(this.club, writes, this.#now));
  }

  /** For the store. */
  writes(tell?: Tell): Writes {
    return [...this.#changed].map(([key, tables], at, { length }) => {
      tell?.(at / length);
      const kept = key === CLUB ? closeClub(tables as Club) : closeRecord(tables as EventRecord);
      parsed.set(kept as object, tables);
      return [key, kept];
    });
  }

  /** For Undo. */
  differences(tell?: Tell): Difference[] {
    const old = new Sheet(this.#stored);
    return [...this.#changed.keys()].flatMap((key, at, { length }) => {
      tell?.(at / length);
      const [had, has] = [old.partsOf(key), this.partsOf(key)];
      // Parts have one difference, but for a removal, which `write` makes to each by itself.
      const isWhole =
        has.length > 1 &&
        had.join() === has.join() &&
        isRemoved(old.#part(key)) === isRemoved(this.#part(key));
      if (isWhole && key !== has[0]) return [];
      const [before, tables] = [old, this].map((sheet) =>
        isWhole ? sheet.record(key) : sheet.#part(key),
      );
      const is = writesBetween(before, tables).filter(
        ([table]) => table !== 'typed' && table !== 'joined',
      );
      const was = is.map(([table, id]) => [table, id, valueIn<unknown>(before[table], id)]);
      const entries = key === CLUB ? 0 : tables.entry.size;
      const timesIn = (each: EventRecord): number[] =>
        is.map(([table, id]) => each[table].get(id)?.[0] ?? 0);
      const times = this.#merged.has(key)
        ? { undo: timesIn(before), redo: timesIn(tables) }
        : undefined;
      const parts = [...new Set([...had, ...has])];
      const sides = JSON.stringify({ entries, was, is, times });
      return is.length > 0 ? { key, sides, ...(parts.length > 1 && { parts }) } : [];
    });
  }
}
