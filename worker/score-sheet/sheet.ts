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
import { CLUB, keyOf, openEvent, type Stored, type Writes } from './kept.ts';
import type { Unusable } from './schemas.ts';
import { merged, valueIn, writesBetween, written } from './tables.ts';

export type Events = [key: string, event: ClubEvent][];

/** What a change did to one key, as JSON of `Sides`, which the page can keep at no cost. */
export type Difference = { key: string; sides: string };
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

  record(key: string): EventRecord {
    return this.#tables(key, NO_EVENT);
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
      .filter((key) => isRemoved(this.record(key)) === areRemoved)
      .flatMap((key): Events => {
        const event = this.event(key);
        return event ? [[key, event]] : [];
      })
      .toSorted(([a, one], [b, other]) => (orderOf(a, one.plan) < orderOf(b, other.plan) ? -1 : 1));
  }

  /** Two devices can each give another event the same name. */
  #occasions(): Map<string, string[]> {
    return (this.#byOccasion ??= grouped(this.keys.toSorted(), (key) => {
      const [record, plan] = [this.record(key), planOf(this.record(key))];
      return plan && !isRemoved(record) ? occasionKey(plan) : '';
    }));
  }

  find(occasion: Occasion): string | undefined {
    return this.#occasions().get(occasionKey(occasion))?.at(-1);
  }

  /** Whether it is on this device under another key. */
  isTaken(occasion: Occasion, key: string): boolean {
    return (
      this.#occasions()
        .get(occasionKey(occasion))
        ?.some((each) => each !== key) ?? false
    );
  }

  /** The key for a new event, which `find` gives from now on. */
  newKey(occasion: Occasion): string {
    const first = keyOf(occasion);
    let key = first;
    for (let twin = 2; this.whyUnusable(key) || planOf(this.record(key)); twin++)
      key = `${first}_${twin}`;
    this.#occasions().set(occasionKey(occasion), [key]);
    return key;
  }

  /** @throws RangeError if what is stored there cannot be read. */
  put(key: string, tables: Club | EventRecord): void {
    if (this.whyUnusable(key)) throw new RangeError('What is stored there cannot be read.');
    if (tables !== this.#storedUnder(key)) this.#changed.set(key, tables);
  }

  /** Takes in another device's copy. An Undo of that only forgets it, and so takes nothing from that device. */
  merge(key: string, other: Club | EventRecord): void {
    const own = (key === CLUB ? this.club : this.record(key)) as EventRecord;
    this.put(key, merged(own, other as EventRecord));
    this.#merged.add(key);
  }

  /** @throws RangeError for a value that could not be opened again. */
  write(key: string, writes: EventWrite[]): void {
    if (!writes.every(isEventWrite)) throw new RangeError('The event is not possible.');
    const record = this.record(key);
    this.put(key, written(record, [...typedWrites(record, writes), ...writes], this.#now));
  }

  /** @throws RangeError as `write` does. */
  writeClub(writes: ClubWrite[]): void {
    if (!writes.every(isClubWrite)) throw new RangeError('The club is not possible.');
    if (writes.length > 0) this.put(CLUB, written(this.club, writes, this.#now));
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
    return [...this.#changed].flatMap(([key, tables], at, { length }) => {
      tell?.(at / length);
      // A club's tables are walked in the same way.
      const before = this.#storedUnder(key) as EventRecord;
      const is = writesBetween(before, tables as EventRecord).filter(
        ([table]) => table !== 'typed',
      );
      const was = is.map(([table, id]) => [table, id, valueIn<unknown>(before[table], id)]);
      const entries = 'entry' in tables ? tables.entry.size : 0;
      const timesIn = (each: EventRecord): number[] =>
        is.map(([table, id]) => each[table].get(id)?.[0] ?? 0);
      const times = this.#merged.has(key)
        ? { undo: timesIn(before), redo: timesIn(tables as EventRecord) }
        : undefined;
      return is.length > 0 ? { key, sides: JSON.stringify({ entries, was, is, times }) } : [];
    });
  }
}
