// All events, by their keys in the store.
import { playerKey } from '../../players.ts';
import type { Tell } from '../../progress.ts';
import { discsOf, type Format } from '../formats.ts';
import { isSameKept } from '../kept.ts';
import { sidesOf } from './difference.ts';
import { closeEvent, EMPTY_INBOX, openEvent } from './event.ts';
import type { ClubEvent, Plan, Unusable } from './event.ts';

export type Stored = Record<string, unknown>;
/** Undefined removes a key. */
export type Writes = [key: string, kept: unknown][];
/** What a change did to one key. `sides` is JSON text, which the page can keep at no cost. */
export type Difference = { key: string; sides: string };
/** What tells events apart, on the sheet and in a file. */
export type Occasion = Pick<Plan, 'name' | 'date' | 'format'>;

export const occasionKey = ({ name, date, format }: Occasion): string =>
  `${date} ${discsOf(format)} ${playerKey(name)}`;

export const loosePlan = (date: string, format: Format): Plan => ({
  name: '',
  date,
  format,
  games: 0,
  boards: 0,
  classes: [],
  ties: 'shared',
  inSeason: true,
  final: null,
});

export const emptyEvent = (plan: Plan, changed = 0): ClubEvent => ({
  plan,
  changed,
  moved: [],
  entrants: [],
  inbox: EMPTY_INBOX,
  games: [],
});

/** The same on every device, so that a backup finds an event that came by file. */
function keyOf({ name, date, format }: Occasion): string {
  const hash = [...playerKey(name)].reduce(
    (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );
  const parts = [date, format === '20-2' && '20', name && hash.toString(36)];
  return `event:${parts.filter(Boolean).join('-')}`;
}

/** What each key held when it was last seen. An entry changes one event, so the rest need no reading. */
const seen = new Map<string, { kept: unknown; event: ClubEvent }>();

function open(key: string, kept: unknown): ClubEvent | Unusable {
  const last = seen.get(key);
  if (last && isSameKept(last.kept, kept)) return last.event;
  const event = openEvent(kept);
  if (typeof event !== 'string') seen.set(key, { kept, event });
  return event;
}

/** An event that cannot be read is not in it, and its key is never given out. */
export class Binder {
  readonly events = new Map<string, ClubEvent>();
  /** Why one could not be read, if so. */
  readonly unusable: Unusable | null = null;
  readonly #taken: Set<string>;
  /** What each key that has changed held at first. */
  readonly #changed = new Map<string, ClubEvent | undefined>();
  readonly #byOccasion = new Map<string, string>();

  constructor(stored: Stored) {
    this.#taken = new Set(Object.keys(stored));
    for (const [key, kept] of Object.entries(stored)) {
      if (!key.startsWith('event:')) continue;
      const event = open(key, kept);
      if (typeof event === 'string') {
        this.unusable = event;
        continue;
      }
      this.events.set(key, event);
      this.#byOccasion.set(occasionKey(event.plan), key);
    }
  }

  find(occasion: Occasion): string | undefined {
    return this.#byOccasion.get(occasionKey(occasion));
  }

  /** @throws RangeError if there is none. */
  get(key: string): ClubEvent {
    const event = this.events.get(key);
    if (!event) throw new RangeError('The event cannot be read.');
    return event;
  }

  #note(key: string): void {
    if (!this.#changed.has(key)) this.#changed.set(key, this.events.get(key));
  }

  set(key: string, event: ClubEvent): void {
    this.#note(key);
    this.events.set(key, event);
  }

  /** Gives its key. */
  add(event: ClubEvent): string {
    const first = keyOf(event.plan);
    let key = first;
    for (let twin = 2; this.#taken.has(key); twin++) key = `${first}_${twin}`;
    this.#taken.add(key);
    this.#byOccasion.set(occasionKey(event.plan), key);
    this.set(key, event);
    return key;
  }

  remove(key: string): void {
    this.#note(key);
    this.events.delete(key);
  }

  isUnreadable(key: string): boolean {
    return this.#taken.has(key) && !this.events.has(key) && !this.#changed.has(key);
  }

  differences(tell?: Tell): Difference[] {
    return [...this.#changed].map(([key, was], at, { length }) => {
      tell?.(at / length);
      return { key, sides: JSON.stringify(sidesOf(was, this.events.get(key))) };
    });
  }

  writes(tell?: Tell): Writes {
    return [...this.#changed.keys()].map((key, at, { length }) => {
      tell?.(at / length);
      const event = this.events.get(key);
      if (!event) return [key, undefined];
      const kept = closeEvent(event, seen.get(key)?.event);
      seen.set(key, { kept, event });
      return [key, kept];
    });
  }
}
