// Between what the store holds under a key and the tables that it stands for.
import { playerKey } from '../players.ts';
import { versionOf } from '../version.ts';
import { closeClub, openClub } from './club/club.ts';
import { planOf } from './event/event.ts';
import { openFormerEvent, openFirstSheet } from './event/former.ts';
import type { Occasion } from './event/plan.ts';
import { closeRecord, EVENT_VERSION, openRecord, type EventRecord } from './event/record.ts';
import type { Unusable } from './schemas.ts';
import { merged } from './tables.ts';

export const CLUB = 'club';
export const FIRST_SHEET = 'score-sheet';

export type Stored = Record<string, unknown>;
export type Writes = [key: string, kept: unknown][];

/** The same on every device, so that a backup finds an event that came by file. */
export function keyOf({ name, date, format }: Occasion): string {
  const hash = [...playerKey(name)].reduce(
    (sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0,
    0,
  );
  const parts = [date, format === '20-2' && '20', name && hash.toString(36)];
  return `event:${parts.filter(Boolean).join('-')}`;
}

/** What `keyOf` gave, without the end that makes a key a record's own. */
export const stemOf = (key: string): string => key.split('_')[0];

export const openEvent = (kept: unknown): EventRecord | Unusable =>
  Number(versionOf(kept, EVENT_VERSION)) < EVENT_VERSION ? openFormerEvent(kept) : openRecord(kept);

/** A stored value as this release keeps it. */
export function soundOf(key: string, kept: unknown): Writes | Unusable {
  if (key === CLUB) {
    const club = openClub(kept);
    return typeof club === 'string' ? club : [[key, closeClub(club)]];
  }
  const opened = key === FIRST_SHEET ? openFirstSheet(kept) : openEvent(kept);
  if (typeof opened === 'string') return opened;
  if (!Array.isArray(opened)) return [[key, closeRecord(opened)]];
  return opened.map((record) => [keyOf(planOf(record) as Occasion), closeRecord(record)]);
}

/** Two copies of what is under a key, as one. Null if either cannot be read. */
export function mergedKept(key: string, own: unknown, other: unknown): unknown {
  if (key === CLUB) {
    const [a, b] = [openClub(own), openClub(other)];
    return typeof a === 'string' || typeof b === 'string' ? null : closeClub(merged(a, b));
  }
  const [a, b] = [openEvent(own), openEvent(other)];
  return typeof a === 'string' || typeof b === 'string' ? null : closeRecord(merged(a, b));
}
