// Devices that each began an event of one name have a record each, its parts. They are read as one,
// but a part that is removed takes its set-up and its scores along.
import { CLUB, isTwin, keyOf, stemOf } from '../kept.ts';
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
  const whole = (one: string): EventRecord => reached(one, joinedTo).map(recordAt).reduce(merged);
  const dayOf = (one: string): string => occasionIn(whole(one), { name: '' });
  const isRenamed = (one: string): boolean => keyOf(planOf(whole(one)) as Occasion) !== stemOf(one);
  return reached(key, (part) => {
    const [joined, begun] = [joinedTo(part), alike(part)];
    if (begun.every((each) => each === part || joined.includes(each))) return joined;
    const all = begun.filter((each) => dayOf(each) !== '' && dayOf(each) === dayOf(part));
    if (!all.some(isTwin)) return [...joined, ...all];
    // The name was used again. Those that began before a rename follow it, and the rest go by name.
    const renamed = all.filter((each) => !isTwin(each) && isRenamed(each));
    const nameOf = (one: string): string =>
      occasionIn([one, ...(isTwin(one) ? [] : renamed)].map(whole).reduce(merged));
    return [...joined, ...all.filter((each) => nameOf(each) === nameOf(part))];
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
