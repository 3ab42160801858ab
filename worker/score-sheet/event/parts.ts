// Devices that each began an event of one name have a record each, its parts. They are read as one,
// but a part that is removed takes its set-up and its scores along.
import { CLUB } from '../kept.ts';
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

/** The first stands for them all. `alike` gives the keys that began under the same name. */
export function partsOf(
  key: string,
  recordAt: (key: string) => EventRecord,
  alike: (key: string) => string[],
): string[] {
  function isJoined(one: string, to: string): boolean {
    const [own, other] = [recordAt(one), recordAt(to)];
    return valueIn(own.joined, to) !== null && isMade(own) && isRemoved(own) === isRemoved(other);
  }
  const parts = new Set([key]);
  for (const part of parts) {
    const own = recordAt(part);
    for (const other of alike(part))
      if (!parts.has(other) && occasionIn(own) && occasionIn(own) === occasionIn(recordAt(other)))
        parts.add(other);
    // Both must say so, or one would be read with the other and by itself too.
    for (const other of own.joined.keys())
      if (other !== CLUB && isJoined(part, other) && isJoined(other, part)) parts.add(other);
  }
  return [...parts].toSorted();
}

/** A change goes to all parts, unless it makes or removes one, or puts back one's own earlier state. */
export const isOfOnePart = (writes: EventWrite[]): boolean =>
  writes.some(([table, , , time]) => table === 'removed' || typeof time === 'number');

/** A score takes its player along to the other parts, in case their own is removed. */
export const withPlayers = ({ entrant }: EventRecord, copies: EventWrite[]): EventWrite[] =>
  copies.flatMap((copy): EventWrite[] => {
    const id = copy[0] === 'entry' ? (copy[2]?.player ?? '') : '';
    const own = entrant.get(id);
    return own ? [copy, ['entrant', id, own[1], own[0]]] : [copy];
  });
