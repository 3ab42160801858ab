// The rooms that this device has been in.
import * as v from 'valibot';
import type { Store } from '../shell/storage/store.ts';
import { askToPersist, store } from '../shell/storage/device-store.ts';
import { Invitation } from './messages.ts';
import { KeptRoom, VERSION } from './kept-room.ts';
import { newInvitation, newKey, roomOf } from './seal.ts';

const keyOf = (invitation: string): string => `room:${roomOf(invitation)}`;

/** What a device keeps of one room, which two of its windows may change. */
export interface RoomMemory<Memory> {
  /** Rejects if it cannot be read. */
  read(): Promise<Memory>;
  /** Says whether it is stored yet. One that cannot be read is never written over. */
  change(to: (memory: Memory) => Memory): Promise<boolean>;
}

/** Each call that reads rejects if storage cannot be read, so a key is never made in the place of one that is there. */
export class Rooms {
  readonly #store: Store;

  constructor(on: Store) {
    this.#store = on;
  }

  /** The last used first. */
  async withPurpose(...purposes: string[]): Promise<KeptRoom[]> {
    return (await this.#store.readAll('room:'))
      .map(([, room]) => room)
      .filter((room) => v.is(KeptRoom, room))
      .filter((room) => purposes.includes(room.purpose))
      .toSorted((a, b) => b.usedAt - a.usedAt);
  }

  /** As the device that it was before, if it has been there. A string says why it cannot. */
  async enter(
    purpose: string,
    invitation: string,
    key = newKey(),
  ): Promise<KeptRoom | 'badInvitation' | 'organiser' | 'unreadable'> {
    if (!v.is(Invitation, invitation)) return 'badInvitation';
    let room = await this.#store.read(keyOf(invitation));
    if (room === undefined) {
      room = { version: VERSION, purpose, invitation, key, usedAt: Date.now(), memory: null };
      await this.#store.change(keyOf(invitation), (old) => (room = old ?? room));
    }
    if (!v.is(KeptRoom, room)) return 'unreadable';
    if (room.purpose === purpose) return room;
    return room.purpose.startsWith('event:') ? 'organiser' : 'badInvitation';
  }

  /** A new room, of which this device is the host. */
  async open(purpose: string): Promise<KeptRoom> {
    const key = newKey();
    askToPersist();
    return (await this.enter(purpose, newInvitation(key), key)) as KeptRoom;
  }

  /** Undefined forgets the room. */
  keep(room: KeptRoom, memory: unknown): Promise<boolean> {
    return this.#store.change(keyOf(room.invitation), () =>
      memory === undefined ? undefined : { ...room, usedAt: Date.now(), memory },
    );
  }

  memoryOf<Memory>(
    room: KeptRoom,
    schema: v.GenericSchema<unknown, Memory>,
    first: Memory,
  ): RoomMemory<Memory> {
    const key = keyOf(room.invitation);
    const memoryIn = (stored: unknown): unknown =>
      (stored as KeptRoom | undefined)?.memory ?? first;
    return {
      read: async () => v.parse(schema, memoryIn(await this.#store.read(key))),
      change: (to) =>
        this.#store.change(key, (old) => {
          const was = v.safeParse(schema, memoryIn(old));
          return was.success ? { ...room, usedAt: Date.now(), memory: to(was.output) } : old;
        }),
    };
  }
}

export const rooms = new Rooms(store);
