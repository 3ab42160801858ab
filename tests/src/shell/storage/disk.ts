// A database in memory, which answers late, and fails when it is told to.
export class Disk {
  stored = new Map();
  /** Is asked before each `read` and each `write`. */
  fails = () => false;
  /** Characters of JSON. */
  quota = Infinity;
  /** Is asked how many ticks the next answer takes, each way. */
  delay = () => 1;
  #connections = 0;

  get size() {
    return JSON.stringify([...this.stored]).length;
  }

  /** A page that has an earlier connection is gone: it gets no answer, though a write may still land. */
  connect() {
    const own = ++this.#connections;
    const pass = async () => {
      for (let ticks = this.delay(); ticks > 0; ticks--) await Promise.resolve();
      if (own !== this.#connections) await new Promise(() => {});
    };
    const answer = async (kind, work) => {
      await pass();
      if (this.fails(kind)) throw new Error('The disk failed.');
      const result = work();
      await pass();
      return result;
    };
    return {
      read: (key) => answer('read', () => this.stored.get(key)),
      readAll: (prefix) =>
        answer('read', () => [...this.stored].filter(([key]) => key.startsWith(prefix))),
      transact: (changes) => answer('write', () => this.#write(changes)),
    };
  }

  #write(changes) {
    const draft = new Map(this.stored);
    for (const [key, to] of changes) {
      const value = to(draft.get(key));
      if (value === undefined) draft.delete(key);
      else draft.set(key, value);
    }
    if (this.quota < Infinity && JSON.stringify([...draft]).length > this.quota)
      throw new Error('No room.');
    this.stored = draft;
  }
}
