/** Whether two stored values are equal. Their long fields are text, which compares at once. */
export function isSameKept(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const fields = new Map(Object.entries(b));
  return (
    Object.keys(a).length === fields.size &&
    Object.entries(a).every(([name, value]) => isSameKept(fields.get(name), value))
  );
}
