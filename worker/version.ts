/** A stored value's format version, or why it has none that this release can read. */
export function versionOf(stored: unknown, latest: number): number | 'newer' | 'damaged' {
  const version = (stored as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return 'damaged';
  return version > latest ? 'newer' : version;
}
