// Takes a change back, or makes it again, while all else that has happened stands.
import type { ClubWrite } from './club/club.ts';
import { cellAt, standingEntries } from './event/clashes.ts';
import { occasionKey, PLAN_FIELDS } from './event/plan.ts';
import type { EventWrite } from './event/record.ts';
import { voided } from './event/scores.ts';
import type { Clash, ClubEvent } from './event/types.ts';
import { CLUB } from './kept.ts';
import type { Difference, Sheet, Sides } from './sheet.ts';
import { isSameValue, valueIn, writtenAt } from './tables.ts';

export type Direction = 'undo' | 'redo';

/** What is new is not wiped, because another device's scores may rest on it. */
function takenBack(was: EventWrite, is: EventWrite): EventWrite {
  if (was[2] !== null || is[2] === null) return was;
  // A void entry also tells a file that its cell was cleared.
  if (is[0] === 'entry') return voided(is[1], is[2]);
  if (is[0] === 'entrant') return ['entrant', is[1], { ...is[2], isWithdrawn: true }];
  return is[0] in PLAN_FIELDS ? is : was;
}

function sidesFor(
  direction: Direction,
  { key, sides }: Difference,
): [EventWrite[], EventWrite[], number, number[]?] {
  const { entries, was, is, times } = JSON.parse(sides) as Sides<EventWrite>;
  const before = key === CLUB ? was : was.map((write, at) => takenBack(write, is[at]));
  return direction === 'undo'
    ? [is, before, entries, times?.undo]
    : [before, is, entries, times?.redo];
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
  return differences.every((difference) => {
    const [{ key }, [from, to, entries, times]] = [difference, sidesFor(direction, difference)];
    const [tables, { parts = [key] }] = [sheet.record(key), difference];
    const hasOther = (keys: string[]): boolean => keys.some((each) => !parts.includes(each));
    const isAsLeft = from.every(([table, id, value]) =>
      isSameValue(valueIn<unknown>(tables[table], id), value),
    );
    if (!isAsLeft || sheet.whyUnusable(key) || hasOther(sheet.partsOf(key))) return false;
    const before = key === CLUB ? null : sheet.event(key);
    if (times) sheet.change(key, (own) => writtenAt(own, to, times));
    else if (key === CLUB) sheet.writeClub(to as ClubWrite[]);
    else sheet.write(key, to);
    const after = key === CLUB ? null : sheet.event(key);
    if (!after || after.isRemoved) return true;
    const isMoved = occasionOf(after) !== occasionOf(before);
    if (isMoved && hasOther(sheet.keysOf(after.plan))) return false;
    return !before || before.isRemoved || !displaces(before, after, to, entries);
  });
}
