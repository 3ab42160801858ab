// What an export carries in its set-up column: the event as it is stored, so that it merges as a backup does.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { grouped } from '../../grouped.ts';
import { clubCodec, type Club } from '../club/club.ts';
import { eventCodec, type EventRecord } from '../event/record.ts';
import type { ClubEvent } from '../event/types.ts';
import { idOf } from '../id.ts';
import { CLUB } from '../kept.ts';
import { Sheet } from '../sheet.ts';
import { valueIn } from '../tables.ts';

export interface Carried {
  event: ClubEvent;
  parts: Map<string, EventRecord>;
}

/** Excel cuts a cell off at 32,767. */
const LONGEST_PIECE = 30_000;
const MOST_UNPACKED = 50 * 1024 * 1024;
/** So much cannot unpack to more than 17 MB. */
const STRIDE = 16_384;

/** It begins with a letter, so it is no formula. The id checks the whole, and the number lets rows be sorted. */
const PIECE = /^sjoelbak\/(\w+)\/(\d+)\/(.+)$/;

const Packed = v.record(v.pipe(v.string(), v.regex(/^(club|event:[\w-]{1,60})$/)), v.unknown());

export const isPiece = (cell: string): boolean => PIECE.test(cell);

/** The names and mergers of the event's own players, and nothing else of the club. */
function clubFor({ record, club }: ClubEvent): Club {
  const ids = new Set(record.entrant.keys());
  for (const id of ids) ids.add(valueIn(club.mergedInto, id) ?? id);
  const own = <Value>(table: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...table].filter(([id]) => ids.has(id)));
  return {
    ...clubCodec.empty,
    member: own(club.member),
    mergedInto: own(club.mergedInto),
    mergedClass: own(club.mergedClass),
  };
}

export function piecesOf(sheet: Sheet, key: string, event: ClubEvent): string[] {
  const parts = sheet.partsOf(key).map((part) => [part, eventCodec.close(sheet.part(part))]);
  const json = JSON.stringify(
    Object.fromEntries([...parts, [CLUB, clubCodec.close(clubFor(event))]]),
  );
  const text = toBase64(deflateSync(strToU8(json)));
  const id = idOf(text);
  return Array.from(
    { length: Math.ceil(text.length / LONGEST_PIECE) },
    (_, at) => `sjoelbak/${id}/${at}/${text.slice(at * LONGEST_PIECE, (at + 1) * LONGEST_PIECE)}`,
  );
}

/** Null if it is damaged, or larger than any event. */
function unpacked(text: string): unknown {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const bytes = fromBase64(text);
    for (let at = 0; at < bytes.length; at += STRIDE) {
      stream.push(bytes.subarray(at, at + STRIDE), at + STRIDE >= bytes.length);
      if (size > MOST_UNPACKED) return null;
    }
    const whole = new Uint8Array(size);
    for (const part of parts.toReversed()) whole.set(part, (size -= part.length));
    return JSON.parse(strFromU8(whole));
  } catch {
    return null;
  }
}

/** The events whose pieces are all among these cells, and can be read. */
export function carriedIn(cells: string[]): Carried[] {
  const pieces = [...new Set(cells)]
    .map((cell) => PIECE.exec(cell))
    .filter((each) => each !== null);
  return [...grouped(pieces, ([, id]) => id)].flatMap(([id, own]): Carried[] => {
    const text = own
      .toSorted((a, b) => Number(a[2]) - Number(b[2]))
      .map((piece) => piece[3])
      .join('');
    const read = v.safeParse(Packed, idOf(text) === id && unpacked(text));
    const sheet = new Sheet(read.success ? read.output : {});
    if ([CLUB, ...sheet.keys].some((key) => sheet.whyUnusable(key))) return [];
    return sheet.events().map(([key, event]) => ({
      event: { ...event, club: clubFor(event) },
      parts: new Map(sheet.partsOf(key).map((part) => [part, sheet.part(part)])),
    }));
  });
}
