// Takes a change back, or makes it again, while all else that has happened stands.
import type { ClubWrite } from './club/club.ts';
import { standingEntries } from './event/clashes.ts';
import type { Entry, EventRecord, EventWrite } from './event/record.ts';
import { voided } from './event/scores.ts';
import { CLUB } from './kept.ts';
import type { Difference, Sheet, Sides } from './sheet.ts';
import { isSameValue, valueIn } from './tables.ts';

export type Direction = 'undo' | 'redo';

/** An entry is made void, not removed, so that it tells a file that its cell was cleared. */
function sidesFor(
  direction: Direction,
  { sides }: Difference,
): [EventWrite[], EventWrite[], number] {
  const { time, was, is } = JSON.parse(sides) as Sides<EventWrite>;
  const before = was.map((write, at) =>
    write[0] === 'entry' && !write[2] ? voided(write[1], is[at][2] as Entry) : write,
  );
  return direction === 'undo' ? [is, before, time] : [before, is, time];
}

/** Whether a score that came after `time`, and is not among `own`, has lost its cell or its event. */
function displaces(sheet: Sheet, key: string, own: EventWrite[], time: number): boolean {
  const before = sheet.event(key);
  sheet.write(key, own);
  if (!before) return false;
  const [after, ids] = [sheet.event(key), new Set(own.map(([, id]) => id))];
  const standing = after ? standingEntries(after) : new Set();
  const others = [...standingEntries(before), ...(after ? [] : before.clashes.map(({ id }) => id))];
  return others.some(
    (id) =>
      !ids.has(id) &&
      !standing.has(id) &&
      (!after || (before.record.entry.get(id)?.[0] ?? 0) >= time),
  );
}

/** Says whether it could be done. If not, `sheet` is of no further use. */
export function step(sheet: Sheet, direction: Direction, differences: Difference[]): boolean {
  return differences.every((difference) => {
    const [{ key }, [from, to, time]] = [difference, sidesFor(direction, difference)];
    const tables = (key === CLUB ? sheet.club : sheet.record(key)) as EventRecord;
    const isAsLeft = from.every(([table, id, value]) =>
      isSameValue(valueIn<unknown>(tables[table], id), value),
    );
    if (!isAsLeft || sheet.whyUnusable(key)) return false;
    if (key !== CLUB) return !displaces(sheet, key, to, time);
    sheet.writeClub(to as ClubWrite[]);
    return true;
  });
}
