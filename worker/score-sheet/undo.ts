// Takes a change back, or makes it again, while all else that has happened stands.
import type { Tell } from '../progress.ts';
import { cellAt, standingEntries } from './event/clashes.ts';
import { occasionIn } from './event/parts.ts';
import { PLAN_FIELDS } from './event/plan.ts';
import type { EventWrite } from './event/record.ts';
import { isRemoved } from './event/removal.ts';
import { voided } from './event/scores.ts';
import type { Clash, ClubEvent } from './event/types.ts';
import { CLUB } from './kept.ts';
import { isSame } from './same.ts';
import { Sheet } from './sheet.ts';
import { valueIn, writesBetween } from './tables.ts';

export type Direction = 'undo' | 'redo';

export interface Difference {
  key: string;
  /** JSON of the writes that it `was` and `is`, which the page can keep at no cost. */
  sides: string;
  /** How many entries each of the event's parts had. They keep their order, so any other came later, whatever its clock. */
  parts: Record<string, number>;
}

/** What is new is not wiped, because another device's scores may rest on it. */
function takenBack(was: EventWrite, [table, id, value]: EventWrite): EventWrite {
  if (was[2] !== null || value === null) return was;
  // A void entry also tells a file that its cell was cleared.
  if (table === 'entry') return [table, id, voided(id, value)[2], was[3]] as EventWrite;
  if (table === 'entrant') return [table, id, { ...value, isWithdrawn: true }, was[3]];
  return table in PLAN_FIELDS ? ([table, id, value, was[3]] as EventWrite) : was;
}

/** Another device may have the same from the same file. So an import keeps its times, and its Undo only forgets it. */
export function differencesIn(sheet: Sheet, isImport: boolean, tell?: Tell): Difference[] {
  const old = new Sheet(sheet.stored);
  return [...sheet.changed.keys()].flatMap((key, at, { length }) => {
    tell?.(at / length);
    const [had, has] = [old.partsOf(key), sheet.partsOf(key)];
    // Parts have one difference, but for a removal, which is made to each by itself.
    const isWhole =
      has.length > 1 && isSame(had, has) && isRemoved(old.part(key)) === isRemoved(sheet.part(key));
    if (isWhole && key !== has[0]) return [];
    const [before, after] = [old, sheet].map((one) => (isWhole ? one.record(key) : one.part(key)));
    const writes = writesBetween(before, after).filter(
      ([table]) => table !== 'typed' && table !== 'joined',
    );
    const [was, is] = [before, after].map((record) =>
      writes.map(([table, id]) => {
        const [time, value] = record[table].get(id) ?? [0, null];
        return isImport ? [table, id, value, time] : [table, id, value];
      }),
    );
    const sizes = [...had, ...has].map(
      (part) => [part, key === CLUB ? 0 : sheet.part(part).entry.size] as const,
    );
    const parts = Object.fromEntries(sizes);
    return is.length > 0 ? { key, sides: JSON.stringify({ was, is }), parts } : [];
  });
}

/** Whether `own` got in the way of a score that is none of the `earlier`, or of the event that holds one. */
function displaces(
  before: ClubEvent,
  after: ClubEvent,
  own: EventWrite[],
  earlier: Set<string>,
): boolean {
  if (valueIn(after.record.removed) === null && valueIn(before.record.removed) !== null)
    return true;
  const [stood, stands] = [before, after].map(standingEntries);
  const later = new Set([...stood].filter((id) => !earlier.has(id)));
  const ids = new Set(own.map(([, id]) => id));
  const isInTheWay = ({ id, cell }: Clash): boolean => {
    const found = ids.has(id) && cellAt(after, cell);
    return Boolean(found && 'game' in found && found.game?.entries.some((each) => later.has(each)));
  };
  return [...later].some((id) => !stands.has(id)) || after.clashes.some(isInTheWay);
}

/** Says whether it could be done. If not, `sheet` is of no further use. */
export function step(sheet: Sheet, direction: Direction, differences: Difference[]): boolean {
  return differences.every(({ key, sides, parts }) => {
    const { was, is } = JSON.parse(sides) as Record<'was' | 'is', EventWrite[]>;
    const back = key === CLUB ? was : was.map((write, at) => takenBack(write, is[at]));
    const [from, to] = direction === 'undo' ? [is, back] : [back, is];
    const [record, own] = [sheet.record(key), sheet.partsOf(key)];
    const isAsLeft = from.every(([table, id, value]) =>
      isSame(valueIn<unknown>(record[table], id), value),
    );
    // Making or removing it was not meant for a part that has joined it since.
    const isOfFewer =
      is.some(([table]) => table === 'removed') && own.some((part) => !(part in parts));
    if (!isAsLeft || isOfFewer || sheet.whyUnusable(key)) return false;
    const before = key === CLUB ? null : sheet.event(key);
    sheet.write(key, to);
    const after = key === CLUB ? null : sheet.event(key);
    if (!after || after.isRemoved) return true;
    const isAnother = (each: string): boolean => !own.includes(each) && !(each in parts);
    if (occasionIn(after.record) !== occasionIn(record) && sheet.keysOf(after.plan).some(isAnother))
      return false;
    const earlier = Object.entries(parts).flatMap(([part, size]) =>
      [...sheet.part(part).entry.keys()].slice(0, size),
    );
    return !before || before.isRemoved || !displaces(before, after, to, new Set(earlier));
  });
}
