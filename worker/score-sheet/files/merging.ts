// Takes in the event that an export carries.
import { clubWrites } from '../club/edits.ts';
import { planOf, readEvent } from '../event/event.ts';
import { isRemoved, BROUGHT_BACK } from '../event/removal.ts';
import type { ClubEvent } from '../event/types.ts';
import { CLUB } from '../kept.ts';
import type { Sheet } from '../sheet.ts';
import { merged, writesBetween } from '../tables.ts';
import type { Carried } from './carried.ts';
import type { Intake } from './intake.ts';
import type { People } from './people.ts';

/** An event that was renamed on one device still has its key. */
export function keyFor(sheet: Sheet, [key, { plan }]: Carried): string {
  const record = sheet.record(key);
  if (planOf(record) && !isRemoved(record)) return key;
  return sheet.find(plan) ?? (sheet.whyUnusable(key) ? sheet.newKey(plan) : key);
}

/** Renames and mergers. A player who is said to be a member here is merged into them. */
export function mergeNames(sheet: Sheet, event: ClubEvent, people: People, intake: Intake): void {
  if (sheet.whyUnusable(CLUB)) return;
  const before = sheet.club;
  if (writesBetween(before, merged(before, event.club)).length > 0) sheet.merge(CLUB, event.club);
  for (const entrant of event.entrants) {
    const into = people.sameAs(entrant);
    const from = { id: entrant.member, name: entrant.name };
    if (into) sheet.write(CLUB, clubWrites(sheet.club, { kind: 'merge', from, into }));
  }
  if (sheet.club === before) return;
  intake.isChange = true;
  const [was, is] = [before, sheet.club].map((club) => readEvent(event.record, club)?.entrants);
  const names = new Map(was?.map(({ id, name }) => [id, name]));
  for (const { id, name } of is ?? [])
    if (names.has(id) && names.get(id) !== name && people.has(id))
      intake.amended.push({ was: names.get(id) as string, is: name });
}

export function mergeEvent(sheet: Sheet, key: string, { record }: ClubEvent): void {
  sheet.merge(key, record);
  // Whoever imports an event that was undone or removed here wants it back.
  if (!planOf(sheet.record(key))) sheet.write(key, writesBetween(sheet.record(key), record));
  if (isRemoved(sheet.record(key))) sheet.write(key, [BROUGHT_BACK]);
}
