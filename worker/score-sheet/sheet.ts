// A device's club and events, read as they are needed, with the changes that are made to them.
import { grouped } from '../grouped.ts';
import type { Tell } from '../progress.ts';
import type { Club, ClubWrite } from './club/club.ts';
import { planOf, readEvent } from './event/event.ts';
import { isOfOnePart, occasionIn, partsOf, withPlayers } from './event/parts.ts';
import { occasionKey, type Occasion } from './event/plan.ts';
import { typedWrites, type EventRecord, type EventWrite } from './event/record.ts';
import { isRemoved } from './event/removal.ts';
import type { ClubEvent } from './event/types.ts';
import { CLUB, codecAt, keyOf, openKept, stemOf, type Stored, type Writes } from './kept.ts';
import { isSameList } from './same.ts';
import type { Unusable } from './schemas.ts';
import { changesBetween, merged, written } from './tables.ts';

export type Events = [key: string, event: ClubEvent][];

/** The tables of each stored value, for as long as anyone holds that value. */
const parsed = new WeakMap<object, EventRecord>();

/** By its first part. A score is judged on the event that the page already shows. */
const read = new WeakMap<object, { sources: object[]; event: ClubEvent | null }>();

export const orderOf = (key: string, { date }: Occasion): string => `${date} ${key}`;

/** What cannot be read is not in it, is never written, and its key is never given out. */
export class Sheet {
  readonly stored: Stored;
  readonly changed = new Map<string, EventRecord>();
  readonly #now: number;
  #byOccasion: Map<string, string> | undefined;
  #byStem: Map<string, string[]> | undefined;

  /** `now` is the page's clock, in milliseconds. */
  constructor(stored: Stored, now = 0) {
    this.stored = stored;
    this.#now = now;
  }

  #storedUnder(key: string): EventRecord | Unusable {
    const kept = this.stored[key];
    if (kept === undefined) return codecAt(key).empty;
    const tables = parsed.get(kept as object) ?? openKept(key, kept);
    if (typeof tables !== 'string') parsed.set(kept as object, tables);
    return tables;
  }

  whyUnusable(key: string): Unusable | null {
    const tables = this.#storedUnder(key);
    return typeof tables === 'string' ? tables : null;
  }

  part(key: string): EventRecord {
    const tables = this.changed.get(key) ?? this.#storedUnder(key);
    return typeof tables === 'string' ? codecAt(key).empty : tables;
  }

  get club(): Club {
    return this.part(CLUB) as unknown as Club;
  }

  get keys(): string[] {
    const keys = new Set([...Object.keys(this.stored), ...this.changed.keys()]);
    return [...keys].filter((key) => key.startsWith('event:'));
  }

  /** A key that is new is among them from now on. */
  #withStemOf(key: string): string[] {
    const [byStem, stem] = [(this.#byStem ??= grouped(this.keys, stemOf)), stemOf(key)];
    const keys = [...new Set(byStem.get(stem)).add(key)];
    byStem.set(stem, keys);
    return keys;
  }

  /** With `record`, those that it would have if it held that. */
  partsOf(key: string, record = this.part(key)): string[] {
    if (key === CLUB) return [key];
    const recordAt = (each: string): EventRecord => (each === key ? record : this.part(each));
    return partsOf(key, recordAt, (each) => this.#withStemOf(each));
  }

  record(key: string, parts = this.partsOf(key)): EventRecord {
    return parts.map((each) => this.part(each)).reduce(merged);
  }

  /** A removed one too. */
  event(key: string): ClubEvent | null {
    if (key === CLUB) return null;
    const sources = [this.club, ...this.partsOf(key).map((part) => this.part(part))];
    const known = read.get(sources[1]);
    if (known && isSameList(known.sources, sources)) return known.event;
    const event = readEvent(this.record(key), this.club);
    read.set(sources[1], { sources, event });
    return event;
  }

  /** Oldest first. */
  events({ keys = this.keys, areRemoved = false } = {}): Events {
    return keys
      .filter((key) => isRemoved(this.part(key)) === areRemoved && this.partsOf(key)[0] === key)
      .flatMap((key): Events => {
        const event = this.event(key);
        return event ? [[key, event]] : [];
      })
      .toSorted(([a, one], [b, other]) => (orderOf(a, one.plan) < orderOf(b, other.plan) ? -1 : 1));
  }

  find(occasion: Occasion): string | undefined {
    this.#byOccasion ??= new Map(
      this.keys.toSorted().map((key) => [occasionIn(this.record(key)), key]),
    );
    const key = this.#byOccasion.get(occasionKey(occasion));
    return key && this.partsOf(key)[0];
  }

  /** The key for a new event, which `find` gives from now on. Only a file's is the same on every device. */
  newKey(occasion: Occasion, { isOwn } = { isOwn: false }): string {
    const first = isOwn ? `${keyOf(occasion)}_t${this.#now.toString(36)}` : keyOf(occasion);
    const earlier = this.#withStemOf(first).filter((each) => planOf(this.part(each)));
    // A twin makes names count, which must not part those that are one already.
    for (const each of earlier) this.join(this.partsOf(each));
    let key = earlier.length > 0 ? `${first}_2` : first;
    for (let twin = 2; this.whyUnusable(key) || planOf(this.part(key)); twin++)
      key = `${first}_${twin}`;
    this.#byOccasion?.set(occasionKey(occasion), key);
    return key;
  }

  /** @throws RangeError if what is stored there cannot be read. */
  #set(key: string, tables: EventRecord): void {
    if (this.whyUnusable(key)) throw new RangeError('What is stored there cannot be read.');
    if (tables !== this.part(key)) this.changed.set(key, tables);
  }

  /** Takes in another device's copy of one part, as a backup does. */
  merge(key: string, other: Club | EventRecord): void {
    this.#set(key, merged(this.part(key), other as EventRecord));
  }

  /** @throws RangeError for a value that could not be opened again. */
  write(key: string, all: EventWrite[] | ClubWrite[]): void {
    const writes = all as EventWrite[];
    if (!writes.every(codecAt(key).takes)) throw new RangeError('That cannot be stored.');
    const parts = isOfOnePart(writes) ? [key] : this.partsOf(key);
    const before = this.record(key, parts);
    const after = written(before, [...typedWrites(before, writes), ...writes], this.#now);
    if (parts.length === 1) return this.#set(key, after);
    const changes = withPlayers(after, changesBetween(before, after));
    for (const part of parts) this.#set(part, written(this.part(part), changes));
    this.join(parts);
  }

  /** They stay one event, whichever is renamed. */
  join(parts: string[]): void {
    const writes = parts.map((part): EventWrite => ['joined', part, true]);
    if (parts.length > 1)
      for (const part of parts) this.#set(part, written(this.part(part), writes));
  }

  /** For the store. */
  writes(tell?: Tell): Writes {
    return [...this.changed].map(([key, tables], at, { length }) => {
      tell?.(at / length);
      const kept = codecAt(key).close(tables);
      parsed.set(kept as object, tables);
      return [key, kept];
    });
  }
}
