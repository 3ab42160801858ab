// Joins the games of a backup to those of this device.
import type { Book, Entry } from './book.ts';
import { newRows, originsOf } from './identity.ts';

/** A game that both have keeps its later state, and this device's if neither is later. */
export function merged(own: Book, brought: Entry[]): Book {
  const places = new Map(originsOf(own.entries).map((origin, at) => [origin, at]));
  const entries = [...own.entries];
  const shared = new Set<number>();
  const strangers: Entry[] = [];
  for (const [index, origin] of originsOf(brought).entries()) {
    const [entry, at] = [brought[index], places.get(origin)];
    if (at === undefined) {
      strangers.push(entry);
      continue;
    }
    shared.add(at);
    const { id, changed = 0 } = entries[at];
    if ((entry.changed ?? 0) > changed) entries[at] = { ...entry, id };
  }
  // A game can also have come by CSV, or have been typed on both devices.
  const unshared = entries.filter((_, at) => !shared.has(at));
  const added = newRows(unshared, strangers).map((entry, at) => ({
    ...entry,
    id: own.nextId + at,
  }));
  return { ...own, nextId: own.nextId + added.length, entries: entries.concat(added) };
}
