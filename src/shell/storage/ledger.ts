// Storage that fails never stops play, and loses nothing: what it will not take stays owed to it.
import { queue } from './queue.ts';

/**
 * Gives a key's new value from its old one. Undefined removes it. It may be asked more than once.
 * `isUnread` says that storage could not tell what is there.
 */
export type Change = (old: unknown, isUnread?: boolean) => unknown;
export type Changes = [key: string, to: Change][];

/** Each call rejects if storage fails. */
export interface Database {
  read(key: string): Promise<unknown>;
  readAll(prefix: string): Promise<[string, unknown][]>;
  /** Makes all of the changes, in order, or none. */
  transact(changes: Changes): Promise<void>;
}

interface Debt {
  changes: Changes;
  onLate?(): void;
}

/** Does one thing at a time, so that no change overtakes one that has failed. */
export class Ledger {
  readonly #database: Database;
  readonly #onOwing: (owing: boolean) => void;
  #owed: Debt[] = [];
  readonly #inTurn = queue();

  /** `onOwing` is told after each write whether anything is still unwritten. */
  constructor(database: Database, onOwing: (owing: boolean) => void) {
    this.#database = database;
    this.#onOwing = onOwing;
  }

  /** As it will be once all is written. What cannot be read counts as absent. */
  read(key: string): Promise<unknown> {
    return this.#inTurn(async () => {
      let isUnread = false;
      const stored = await this.#database.read(key).catch(() => void (isUnread = true));
      return this.#unwritten.reduce(
        (value, [each, to]) => (each === key ? to(value, isUnread) : value),
        stored,
      );
    });
  }

  /** Every key that begins with `prefix`. Undefined if storage cannot be read. */
  readAll(prefix = ''): Promise<[string, unknown][] | undefined> {
    return this.#inTurn(async () => {
      const stored = await this.#database.readAll(prefix).catch(() => undefined);
      if (!stored) return undefined;
      const all = new Map(stored);
      for (const [key, to] of this.#unwritten)
        if (key.startsWith(prefix)) all.set(key, to(all.get(key)));
      return [...all].filter(([, value]) => value !== undefined);
    });
  }

  change(key: string, to: Change, onLate?: () => void): Promise<boolean> {
    return this.insist([[key, to]], onLate);
  }

  /** Says whether all is written. If not, it goes along with the next write, and `onLate` is told then. */
  insist(changes: Changes, onLate?: () => void): Promise<boolean> {
    return this.#inTurn(() => this.#write(changes, { changes, onLate }));
  }

  /** Makes all of the changes now or never, and says which. With none, it only tries what is owed. */
  changeAll(changes: Changes): Promise<boolean> {
    return this.#inTurn(() => this.#write(changes));
  }

  get #unwritten(): Changes {
    return this.#owed.flatMap(({ changes }) => changes);
  }

  async #write(changes: Changes, ifNot?: Debt): Promise<boolean> {
    const owed = this.#owed;
    const written = await this.#database.transact([...this.#unwritten, ...changes]).then(
      () => true,
      () => false,
    );
    this.#owed = written ? [] : ifNot ? [...owed, ifNot] : owed;
    this.#onOwing(this.#owed.length > 0);
    if (written) for (const { onLate } of owed) onLate?.();
    return written;
  }
}
