// Takes a change back, or makes it again, while all else that has happened stands.
import type { Tell } from '../progress.ts';
import { cellAt, standingEntries } from './event/clashes.ts';
import { occasionKey, PLAN_FIELDS } from './event/plan.ts';
import type { EventWrite } from './event/record.ts';
import { isRemoved } from './event/removal.ts';
import { voided } from './event/scores.ts';
import type { Clash, ClubEvent } from './event/types.ts';
import { CLUB } from './kept.ts';
import { isSame } from './same.ts';
import { Sheet } from './sheet.ts';
import { valueIn, writesBetween } from './tables.ts';

export type Direction = 'undo' | 'redo';

/** What a change did to one key, as JSON of `Sides`, which the page can keep at no cost. An event of several `parts` names them. */
export type Difference = { key: string; sides: string; parts?: string[] };
/** The event had `entries` of them then. They keep their order, so any further one came later, whatever its clock. */
type Sides = { entries: number; was: EventWrite[]; is: EventWrite[] };

/** What is new is not wiped, because another device's scores may rest on it. */
function takenBack(was: EventWrite, [table, id, value]: EventWrite): EventWrite {
  if (was[2] !== null || value === null) return was;
  // A void entry also tells a file that its cell was cleared.
  if (table === 'entry') return [table, id, voided(id, value)[2], was[3]] as EventWrite;
  if (table === 'entrant') return [table, id, { ...value, isWithdrawn: true }, was[3]];
  return table in PLAN_FIELDS ? ([table, id, value, was[3]] as EventWrite) : was;
}

export function differencesIn(sheet: Sheet, tell?: Tell): Difference[] {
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
    // With their times, an Undo only forgets another device's changes, and takes nothing from it.
    const [was, is] = [before, after].map((record) =>
      writes.map(([table, id]) => {
        const [time, value] = record[table].get(id) ?? [0, null];
        return sheet.merged.has(key) ? [table, id, value, time] : [table, id, value];
      }),
    );
    const parts = [...new Set([...had, ...has])];
    const sides = JSON.stringify({ entries: key === CLUB ? 0 : after.entry.size, was, is });
    return is.length > 0 ? { key, sides, ...(parts.length > 1 && { parts }) } : [];
  });
}

const occasionOf = (event: ClubEvent | null): string | null =>
  event && !event.isRemoved ? occasionKey(event.plan) : null;

/** Whether `own` got in the way of a score that came after the first `entries`, or of the event that holds one. */
function displaces(
  before: ClubEvent,
  after: ClubEvent,
  own: EventWrite[],
  entries: number,
): boolean {
  if (valueIn(after.record.removed) === null && valueIn(before.record.removed) !== null)
    return true;
  const [stood, stands] = [before, after].map(standingEntries);
  const later = new Set(
    [...before.record.entry.keys()].slice(entries).filter((id) => stood.has(id)),
  );
  const ids = new Set(own.map(([, id]) => id));
  const isInTheWay = ({ id, cell }: Clash): boolean => {
    const found = ids.has(id) && cellAt(after, cell);
    return Boolean(found && 'game' in found && found.game?.entries.some((each) => later.has(each)));
  };
  return [...later].some((id) => !stands.has(id)) || after.clashes.some(isInTheWay);
}

/** Says whether it could be done. If not, `sheet` is of no further use. */
export function step(sheet: Sheet, direction: Direction, differences: Difference[]): boolean {
  return differences.every(({ key, sides, parts = [key] }) => {
    const { entries, was, is } = JSON.parse(sides) as Sides;
    const back = key === CLUB ? was : was.map((write, at) => takenBack(write, is[at]));
    const [from, to] = direction === 'undo' ? [is, back] : [back, is];
    const hasOther = (keys: string[]): boolean => keys.some((each) => !parts.includes(each));
    const record = sheet.record(key);
    const isAsLeft = from.every(([table, id, value]) =>
      isSame(valueIn<unknown>(record[table], id), value),
    );
    if (!isAsLeft || sheet.whyUnusable(key) || hasOther(sheet.partsOf(key))) return false;
    const before = key === CLUB ? null : sheet.event(key);
    sheet.write(key, to);
    const after = key === CLUB ? null : sheet.event(key);
    if (!after || after.isRemoved) return true;
    const isMoved = occasionOf(after) !== occasionOf(before);
    if (isMoved && hasOther(sheet.keysOf(after.plan))) return false;
    return !before || before.isRemoved || !displaces(before, after, to, entries);
  });
}
