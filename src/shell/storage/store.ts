// Storage that fails never stops play, and loses nothing: what it will not take stays owed to it.
import type { Failure } from '../../../worker/contract.ts';
import type { Tell } from '../../../worker/progress.ts';
import { queue } from './queue.ts';

/** Gives a key's new value from its old one. Undefined removes it. It may be asked more than once. */
export type Change = (old: unknown, isUnread?: boolean) => unknown;
export type Changes = [key: string, to: Change][];

export type { Tell };

/** Each call rejects if storage fails. */
export interface Database {
  read(key: string): Promise<unknown>;
  readAll(prefix: string, tell?: Tell): Promise<[string, unknown][]>;
  /** Makes all of the changes, in order, or none. */
  transact(changes: Changes, tell?: Tell): Promise<void>;
}

/** What is still to be tried again. */
export interface Trouble {
  isOwing: boolean;
  isUnreadable: boolean;
}

interface Debt {
  changes: Changes;
  onLate?(): void;
}

const UNREADABLE: Failure = 'storage';

export const isUnreadable = (error: unknown): boolean =>
  error instanceof Error && error.message === UNREADABLE;

const changesOf = (debts: Debt[]): Changes => debts.flatMap(({ changes }) => changes);

/** Does one thing at a time, so that no change overtakes one of the same key that has failed. */
export class Store {
  readonly #database: Database;
  readonly #onTrouble: (trouble: Trouble) => void;
  /** In groups that share no key. Each is written by itself, so one that cannot fit holds up no other. */
  #owed: Debt[][] = [];
  /** The reads that failed when they were last tried. */
  readonly #unread = new Map<string, () => Promise<unknown>>();
  readonly #inTurn = queue();

  /** `onTrouble` is told after each read and write. */
  constructor(database: Database, onTrouble: (trouble: Trouble) => void) {
    this.#database = database;
    this.#onTrouble = onTrouble;
  }

  /** As it will be once all is written. Rejects if storage cannot be read, because that is not absence. */
  read(key: string): Promise<unknown> {
    return this.#inTurn(async () =>
      this.#withOwed(key, await this.#fetch(key, () => this.#database.read(key))),
    );
  }

  /** Every key that begins with `prefix`. It rejects as `read` does. */
  readAll(prefix = '', tell?: Tell): Promise<[string, unknown][]> {
    return this.#inTurn(async () => {
      const all = new Map(
        await this.#fetch(`${prefix}*`, () => this.#database.readAll(prefix, tell)),
      );
      for (const [key, to] of changesOf(this.#owed.flat()))
        if (key.startsWith(prefix)) all.set(key, to(all.get(key)));
      return [...all].filter(([, value]) => value !== undefined);
    });
  }

  /** What this window has still to write under a key whose stored value cannot be read. */
  owedUnder(key: string): unknown {
    return this.#withOwed(key, undefined, true);
  }

  change(key: string, to: Change, onLate?: () => void): Promise<boolean> {
    return this.insist([[key, to]], onLate);
  }

  /** Says whether it is written. If not, it is tried again with each write, and `onLate` is told when it is. */
  insist(changes: Changes, onLate?: () => void): Promise<boolean> {
    return this.#inTurn(() => this.#write(changes, { changes, onLate }));
  }

  /** Makes all of the changes now or never, and says which. */
  changeAll(changes: Changes, tell?: Tell): Promise<boolean> {
    return this.#inTurn(() => this.#write(changes, undefined, tell));
  }

  /** Tries all that has failed once more. */
  retry(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#pay(this.#owed);
      for (const [name, read] of this.#unread) await this.#fetch(name, read).catch(() => {});
      this.#tell();
    });
  }

  #tell(): void {
    this.#onTrouble({ isOwing: this.#owed.length > 0, isUnreadable: this.#unread.size > 0 });
  }

  #withOwed(key: string, stored: unknown, isUnread = false): unknown {
    return changesOf(this.#owed.flat()).reduce(
      (value, [each, to]) => (each === key ? to(value, isUnread) : value),
      stored,
    );
  }

  async #fetch<Found>(name: string, read: () => Promise<Found>): Promise<Found> {
    try {
      const found = await read();
      this.#unread.delete(name);
      return found;
    } catch (cause) {
      this.#unread.set(name, read);
      throw new Error(UNREADABLE, { cause });
    } finally {
      this.#tell();
    }
  }

  async #transact(groups: Debt[][], changes: Changes = [], tell?: Tell): Promise<boolean> {
    try {
      await this.#database.transact([...changesOf(groups.flat()), ...changes], tell);
    } catch {
      return false;
    }
    this.#owed = this.#owed.filter((group) => !groups.includes(group));
    for (const { onLate } of groups.flat()) onLate?.();
    return true;
  }

  async #pay(groups: Debt[][]): Promise<void> {
    for (const group of groups) await this.#transact([group]);
  }

  async #write(changes: Changes, ifNot?: Debt, tell?: Tell): Promise<boolean> {
    const keys = new Set(changes.map(([key]) => key));
    const earlier = this.#owed.filter((group) => changesOf(group).some(([key]) => keys.has(key)));
    const others = this.#owed.filter((group) => !earlier.includes(group));
    const isWritten = await this.#transact(earlier, changes, tell);
    if (isWritten) await this.#pay(others);
    else if (ifNot) this.#owed = [...others, [...earlier.flat(), ifNot]];
    this.#tell();
    return isWritten;
  }
}
