// Takes in the event that an export carries.
import { clubWrites } from '../club/edits.ts';
import { planOf, readEvent } from '../event/event.ts';
import { occasionIn } from '../event/parts.ts';
import { isRemoved, BROUGHT_BACK } from '../event/removal.ts';
import type { ClubEvent } from '../event/types.ts';
import { CLUB } from '../kept.ts';
import type { Sheet } from '../sheet.ts';
import { merged, writesBetween } from '../tables.ts';
import type { Carried } from './carried.ts';
import type { Intake } from './intake.ts';
import type { People } from './people.ts';

/** An event that was renamed on one device still has its key, or its key's stem. */
export function keyFor(sheet: Sheet, { event: { plan }, parts }: Carried): string {
  const keys = [...parts].flatMap(([key, record]) => [key, ...sheet.partsOf(key, record)]);
  return (
    keys.find((key) => occasionIn(sheet.part(key))) ??
    sheet.find(plan) ??
    keys.find((key) => !sheet.whyUnusable(key)) ??
    sheet.newKey(plan)
  );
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

/** Each part keeps its key, so its scores are never in two events. Together they join the event at `key`. */
export function mergeEvent(sheet: Sheet, key: string, { parts }: Carried): void {
  const keys = new Set(occasionIn(sheet.part(key)) ? [key] : []);
  for (const [part, record] of parts) {
    const own = sheet.whyUnusable(part) ? key : part;
    sheet.merge(own, record);
    // Whoever imports an event that was undone or removed here wants it back.
    if (!planOf(sheet.part(own))) sheet.write(own, writesBetween(sheet.part(own), record));
    if (isRemoved(sheet.part(own))) sheet.write(own, [BROUGHT_BACK]);
    keys.add(own);
  }
  sheet.join([...keys]);
}
