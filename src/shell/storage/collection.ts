// Values of one kind, under keys that begin alike. The store is handed in, so each is tested in Node.
import * as v from 'valibot';
import type { Fault } from '../../../worker/contract.ts';
import { versionOf } from '../../../worker/version.ts';
import { unsound, type Part, type PartCode } from './part.ts';
import type { Change, Store, Tell } from './store.ts';

interface Description<Value> {
  /** A key is this, and then an id. */
  prefix: string;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** What stands when a value comes to one that is there: from play, another window or a backup. */
  merge(own: Value, brought: Value): Value;
  /** Why a backup that has it is refused, though it has the right shape. */
  whyImpossible?(value: Value, id: string): Fault<PartCode> | false;
}

/** A value of a newer version is never read and never written over. One that is no value at all counts as absent. */
export class Collection<Value> {
  readonly #is: Description<Value>;

  constructor(description: Description<Value>) {
    this.#is = description;
  }

  #isNewer = (stored: unknown): boolean => versionOf(stored, this.#is.version) === 'newer';

  parse(stored: unknown): Value | undefined {
    const read = v.safeParse(this.#is.schema, stored);
    return read.success && !this.#isNewer(stored) ? read.output : undefined;
  }

  async get(store: Store, id = ''): Promise<Value | undefined> {
    return this.parse(await store.read(this.#is.prefix + id));
  }

  /** By id, those whose id begins with `start`. */
  async all(
    store: Store,
    start = '',
    tell?: Tell,
  ): Promise<{ found: Map<string, Value>; hasNewer: boolean }> {
    const { prefix } = this.#is;
    const stored = await store.readAll(prefix + start, tell);
    const found = new Map<string, Value>();
    for (const [key, kept] of stored) {
      const value = this.parse(kept);
      if (value !== undefined) found.set(key.slice(prefix.length), value);
    }
    return { found, hasNewer: stored.some(([, kept]) => this.#isNewer(kept)) };
  }

  /** For the store to write, alone or with others. */
  update(id: string, to: (old: Value | undefined) => Value | undefined): [string, Change] {
    const change: Change = (old) => (this.#isNewer(old) ? old : (to(this.parse(old)) ?? old));
    return [this.#is.prefix + id, change];
  }

  add(id: string, value: Value): [string, Change] {
    return this.update(id, (own) => (own === undefined ? value : this.#is.merge(own, value)));
  }

  /** Its part in a backup. */
  get part(): Part {
    const { prefix, whyImpossible } = this.#is;
    return {
      keys: new RegExp(`^${prefix}`),
      read: (key, stored) => {
        if (this.#isNewer(stored)) return unsound('newer');
        const value = this.parse(stored);
        const fault = value !== undefined && whyImpossible?.(value, key.slice(prefix.length));
        return fault ? { entries: [], fault } : { entries: value ? [[key, value]] : [] };
      },
      merge: (value, key) => this.add(key.slice(prefix.length), value as Value)[1],
    };
  }
}
