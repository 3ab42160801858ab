// Devices that each began an event of one name have a record each, its parts. They are read as one,
// but a part that is removed takes its set-up and its scores along.
import { CLUB, isTwin } from '../kept.ts';
import { merged, valueIn } from '../tables.ts';
import { planOf } from './event.ts';
import { occasionKey, type Occasion } from './plan.ts';
import type { EventRecord, EventWrite } from './record.ts';
import { isMade, isRemoved } from './removal.ts';

/** Empty if it was removed, or never made. */
export function occasionIn(record: EventRecord, instead?: Partial<Occasion>): string {
  const plan = planOf(record);
  return plan && !isRemoved(record) ? occasionKey({ ...plan, ...instead }) : '';
}

function reached(key: string, next: (key: string) => string[]): string[] {
  const keys = new Set([key]);
  for (const each of keys) for (const other of next(each)) keys.add(other);
  return [...keys].toSorted();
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
  // Both must say so, or one would be read with the other and by itself too.
  const joinedTo = (part: string): string[] =>
    [...recordAt(part).joined.keys()].filter(
      (to) => to !== CLUB && isJoined(part, to) && isJoined(to, part),
    );
  return reached(key, (part) => {
    const [joined, all] = [joinedTo(part), alike(part).filter((each) => isMade(recordAt(each)))];
    // A rename does not part them, unless the first name has been given to another event since.
    const instead = all.some(isTwin) ? {} : { name: '' };
    const at = (one: string): string =>
      occasionIn(reached(one, joinedTo).map(recordAt).reduce(merged), instead);
    const others = all.filter((each) => each !== part && !joined.includes(each));
    return [...joined, ...others.filter((each) => at(each) !== '' && at(each) === at(part))];
  });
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
