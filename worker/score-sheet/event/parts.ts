// Devices that each began an event of one name have a record each, its parts. They are read as one,
// and a change goes to them all, but a part that is removed takes its set-up and its scores along.
import { valueIn } from '../tables.ts';
import { planOf } from './event.ts';
import { occasionKey } from './plan.ts';
import type { EventRecord, EventWrite } from './record.ts';
import { isMade, isRemoved } from './removal.ts';

/** Empty if it was removed, or never made. */
export function occasionIn(record: EventRecord): string {
  const plan = planOf(record);
  return plan && !isRemoved(record) ? occasionKey(plan) : '';
}

function areOne(own: EventRecord, other: EventRecord, othersKey: string): boolean {
  if (valueIn(own.joined, othersKey))
    return isMade(own) && isMade(other) && isRemoved(own) === isRemoved(other);
  return occasionIn(own) !== '' && occasionIn(own) === occasionIn(other);
}

/** The first stands for them all. `alike` gives the keys that began under the same name. */
export function partsOf(
  key: string,
  recordAt: (key: string) => EventRecord,
  alike: (key: string) => string[],
): string[] {
  const parts = new Set([key]);
  for (const part of parts) {
    const own = recordAt(part);
    for (const other of [...alike(part), ...own.joined.keys()])
      if (!parts.has(other) && areOne(own, recordAt(other), other)) parts.add(other);
  }
  return [...parts].toSorted();
}

export const joinWrites = (parts: string[]): EventWrite[] =>
  parts.length > 1 ? parts.map((part) => ['joined', part, true]) : [];
