// Between what the store holds under a key and the tables that it stands for.
import { playerKey } from '../players.ts';
import { versionOf } from '../version.ts';
import { clubCodec, openFormerClub } from './club/club.ts';
import { planOf } from './event/event.ts';
import { openFormerEvent, openFirstSheet } from './event/former.ts';
import type { Occasion } from './event/plan.ts';
import { eventCodec, type EventRecord } from './event/record.ts';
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

/** Whether it was given out while another event had its stem. */
export const isTwin = (key: string): boolean => /_\d+$/.test(key);

/** The club's tables are walked as an event's are. */
export const codecAt = (key: string): typeof eventCodec =>
  (key === CLUB ? clubCodec : eventCodec) as typeof eventCodec;

export function openKept(key: string, kept: unknown): EventRecord | Unusable {
  const { version, open } = codecAt(key);
  const openFormer = (key === CLUB ? openFormerClub : openFormerEvent) as typeof open;
  return Number(versionOf(kept, version)) < version ? openFormer(kept) : open(kept);
}

/** A stored value as this release keeps it. */
export function soundOf(key: string, kept: unknown): Writes | Unusable {
  const opened = key === FIRST_SHEET ? openFirstSheet(kept) : openKept(key, kept);
  if (typeof opened === 'string') return opened;
  if (!Array.isArray(opened)) return [[key, codecAt(key).close(opened)]];
  return opened.map((record) => [keyOf(planOf(record) as Occasion), eventCodec.close(record)]);
}

/** Two copies of what is under a key, as one. Null if either cannot be read. */
export function mergedKept(key: string, own: unknown, other: unknown): unknown {
  const [a, b] = [openKept(key, own), openKept(key, other)];
  return typeof a === 'string' || typeof b === 'string' ? null : codecAt(key).close(merged(a, b));
}
