/** Whether two pieces of plain data are equal. A field that is undefined is as good as absent, which is what JSON makes of it. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((at) => isSame(Reflect.get(a, at), Reflect.get(b, at)));
}

/** Whether they hold the very same things, however large those are. */
export const isSameList = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((each, at) => each === b[at]);

/** For the store, where throwing calls off the whole transaction. */
export const replacing =
  (old: unknown, value: unknown) =>
  (found: unknown): unknown => {
    if (!isSame(found, old)) throw new Error('Another window has changed it.');
    return value;
  };
