// Walks every declared part.
import type { Changes } from '../shell/storage/store.ts';
import type { KeyValue, Part } from '../shell/storage/part.ts';

const PARTS = Object.values(
  import.meta.glob<Part | Part[]>('../**/*.part.ts', { eager: true, import: 'part' }),
).flat();

export const partOf = (key: string): Part | undefined => PARTS.find(({ keys }) => keys.test(key));

/** How entries that `part` has read join this device's. */
export async function changesFor(part: Part, entries: KeyValue[]): Promise<Changes> {
  const changes: Changes = [];
  for (const [key, value] of entries) changes.push([key, await part.merge(value, key)]);
  return changes;
}
