// A backup carries what was played or typed in a room, and never the key by which a device is known there.
import * as v from 'valibot';
import { versionOf } from '../../worker/version.ts';
import { joinedOutboxes, Listening } from '../score-sheet/phones/memory.ts';
import { isRecord, unsound, type Part } from '../shell/storage/part.ts';
import { AT_BOARD, KeptRoom, VERSION } from './kept-room.ts';
import { newKey } from './seal.ts';

const Carried = v.omit(KeptRoom, ['key']);
type Carried = v.InferOutput<typeof Carried>;

/** An organiser's room is of no use to another device, but for clashes that have not moved to their event yet. */
function isWorthCarrying({ purpose, memory }: Carried): boolean {
  if (!purpose.startsWith('event:')) return true;
  const read = v.safeParse(Listening, memory);
  return read.success && read.output.disputes.length > 0;
}

/** The seats in a game stay with the device that took them. */
const withoutSeats = (memory: unknown): unknown =>
  isRecord(memory) && 'ownNames' in memory
    ? { ...memory, wish: { count: 0, names: [] }, ownNames: [] }
    : memory;

export const part: Part = {
  keys: /^room:[\w-]{22}$/,
  read(key, value) {
    const room = v.safeParse(Carried, value);
    if (room.success) return { entries: isWorthCarrying(room.output) ? [[key, room.output]] : [] };
    return unsound(versionOf(value, VERSION) === 'newer' ? 'newer' : 'unreadable');
  },
  merge(value) {
    const brought = value as Carried;
    const fresh = { ...brought, key: newKey(), memory: withoutSeats(brought.memory) };
    return (own) =>
      v.is(KeptRoom, own) && own.purpose === AT_BOARD
        ? { ...own, memory: joinedOutboxes(own.memory, brought.memory) }
        : (own ?? fresh);
  },
};
