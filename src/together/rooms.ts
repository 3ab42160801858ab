// The rooms that this device has been in.
import * as v from 'valibot';
import { askToPersist, store } from '../shell/storage/store.ts';
import { Invitation } from './messages.ts';
import { KeptRoom, VERSION } from './rooms.part.ts';
import { newInvitation, newKey, roomOf } from './seal.ts';

const keyOf = (invitation: string): string => `room:${roomOf(invitation)}`;

/** The last used first. */
export async function roomsFor(purpose: string): Promise<KeptRoom[]> {
  const stored = (await store.readAll('room:'))?.map(([, room]) => room) ?? [];
  return stored
    .filter((room) => v.is(KeptRoom, room))
    .filter((room) => room.purpose === purpose)
    .toSorted((a, b) => b.usedAt - a.usedAt);
}

/** As the device that it was before, if it has been there. A string says why it cannot. */
export async function enterRoom(
  purpose: string,
  invitation: string,
  key = newKey(),
): Promise<KeptRoom | 'badInvitation' | 'unreadable'> {
  if (!v.is(Invitation, invitation)) return 'badInvitation';
  const fresh = { version: VERSION, purpose, invitation, key, usedAt: Date.now(), memory: null };
  await store.change(keyOf(invitation), (old) => old ?? fresh);
  const room = await store.read(keyOf(invitation));
  if (!v.is(KeptRoom, room)) return 'unreadable';
  return room.purpose === purpose ? room : 'badInvitation';
}

/** Gives the invitation to a new room, of which this device is the host. */
export async function openRoom(purpose: string): Promise<string> {
  const key = newKey();
  const invitation = newInvitation(key);
  askToPersist();
  await enterRoom(purpose, invitation, key);
  return invitation;
}

/** Undefined forgets the room. */
export const keepRoom = (room: KeptRoom, memory: unknown): Promise<boolean> =>
  store.change(keyOf(room.invitation), () =>
    memory === undefined ? undefined : { ...room, usedAt: Date.now(), memory },
  );

/** For a memory that two windows may change. One that cannot be read is never written over. */
export function amenderOf<Memory>(
  room: KeptRoom,
  schema: v.GenericSchema<Memory>,
  first: Memory,
): (change: (memory: Memory) => Memory) => Promise<Memory> {
  const key = keyOf(room.invitation);
  const memoryIn = (stored: unknown): unknown => (stored as KeptRoom | undefined)?.memory ?? first;
  return async (change) => {
    await store.change(key, (old) => {
      const was = memoryIn(old);
      const memory = v.is(schema, was) ? change(was) : was;
      return memory === was ? old : { ...room, usedAt: Date.now(), memory };
    });
    return v.parse(schema, memoryIn(await store.read(key)));
  };
}
