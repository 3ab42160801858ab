// Takes a change back, or makes it again, while all else that has happened stands.
import type { Tell } from '../progress.ts';
import { isOfOnePart, occasionIn } from './event/parts.ts';
import { PLAN_FIELDS } from './event/plan.ts';
import type { EventWrite } from './event/record.ts';
import { voided } from './event/scores.ts';
import { CLUB } from './kept.ts';
import { isSame } from './same.ts';
import { Sheet } from './sheet.ts';
import { valueIn, writesBetween } from './tables.ts';

export type Direction = 'undo' | 'redo';

export interface Difference {
  key: string;
  /** JSON of the writes that it `was` and `is`, which the page can keep at no cost. */
  sides: string;
  /** How many more scores counted after it. An Undo that takes off more would take someone else's. */
  gain: number;
}

function scoresAt(sheet: Sheet, key: string): number {
  const event = sheet.event(key);
  if (!event || event.isRemoved) return 0;
  return event.rounds.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row.games.size, 0);
}

/** Another device may have the same from the same file. So an import keeps its times, and its Undo only forgets it. */
export function differencesIn(sheet: Sheet, isImport: boolean, tell?: Tell): Difference[] {
  const old = new Sheet(sheet.stored);
  return [...sheet.changed].flatMap(([key, after], at, { length }) => {
    tell?.(at / length);
    const all = writesBetween(old.part(key), after);
    // Parts that are changed as one stay joined. Bringing one back is undone whole.
    const isWhole = isImport || isOfOnePart(all);
    const writes = all.filter(([table]) => isWhole || (table !== 'typed' && table !== 'joined'));
    if (writes.length === 0) return [];
    const [was, is] = [isImport ? old.part(key) : old.record(key), after].map((record) =>
      writes.map(([table, id]) => {
        const [time, value] = record[table].get(id) ?? [0, null];
        return isImport ? [table, id, value, time] : [table, id, value];
      }),
    );
    const gain = scoresAt(sheet, key) - scoresAt(old, key);
    return { key, sides: JSON.stringify({ was, is }), gain };
  });
}

/** What is new is not wiped, because another device's scores may rest on it. */
function takenBack(was: EventWrite, [table, id, value]: EventWrite): EventWrite {
  if (was[2] !== null || value === null) return was;
  // A void entry also tells a file that its cell was cleared.
  if (table === 'entry') return [table, id, voided(id, value)[2], was[3]] as EventWrite;
  if (table === 'entrant') return [table, id, { ...value, isWithdrawn: true }, was[3]];
  return table in PLAN_FIELDS ? ([table, id, value, was[3]] as EventWrite) : was;
}

/** Whether an event outlives the Undo of its making, or gets the name and date of one that it never joined. */
function isAmiss(old: Sheet, sheet: Sheet, key: string): boolean {
  const [was, event] = [old.record(key), sheet.event(key)];
  if (!event || event.isRemoved) return false;
  const { record, plan } = event;
  if (valueIn(record.removed) === null && valueIn(was.removed) !== null) return true;
  const other = occasionIn(record) !== occasionIn(was) && old.find(plan);
  return other ? !record.joined.has(other) : false;
}

/** Gives the step as it is to be turned back again. Null if it cannot be done, and `sheet` is then of no further use. */
export function step(
  sheet: Sheet,
  direction: Direction,
  differences: Difference[],
): Difference[] | null {
  const old = new Sheet(sheet.stored);
  for (const { key, sides } of differences) {
    const { was, is } = JSON.parse(sides) as Record<'was' | 'is', EventWrite[]>;
    const back = key === CLUB ? was : was.map((write, at) => takenBack(write, is[at]));
    const [from, to] = direction === 'undo' ? [is, back] : [back, is];
    const record = isOfOnePart(to) ? old.part(key) : old.record(key);
    const isAsLeft = from.every(([table, id, value]) =>
      isSame(valueIn<unknown>(record[table], id), value),
    );
    if (!isAsLeft || old.whyUnusable(key)) return null;
    sheet.write(key, to);
  }
  const sign = direction === 'undo' ? -1 : 1;
  const gains = differences.map(({ key }) => scoresAt(sheet, key) - scoresAt(old, key));
  if (differences.some(({ key, gain }, at) => gains[at] < sign * gain || isAmiss(old, sheet, key)))
    return null;
  return differences.map((each, at) => ({ ...each, gain: sign * gains[at] }));
}
