/** Whether two stored values are equal. Their long fields are text, which compares at once. */
export function isSameKept(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  // A field that is undefined is as good as absent, which is what JSON makes of it.
  return Object.keys({ ...a, ...b }).every((name) =>
    isSameKept(Reflect.get(a, name), Reflect.get(b, name)),
  );
}
