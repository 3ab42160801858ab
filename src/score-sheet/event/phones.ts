// The code for phones is fetched only for an event that has them.
import type { Signal } from '@preact/signals';
import { onceReadable, store } from '../../shell/storage/device-store.ts';
import { isUnreadable } from '../../shell/storage/store.ts';
import type { KeptRoom } from '../../together/kept-room.ts';
import { keysAt } from '../device.ts';
import { orSay } from '../sheet-worker.ts';
import type { Desk } from './desk.ts';

/** Listens to the phones if any were ever invited. Gives what opens their card. */
export function phonesOf({ key, signal }: Desk, isHeldUp: Signal<boolean>): () => void {
  let attending: Promise<() => Promise<void>> | undefined;
  const attend = (): NonNullable<typeof attending> =>
    (attending ??= import('../phones/organiser.tsx')
      .then(({ attendToPhones }) => attendToPhones(key, isHeldUp, signal))
      .catch((error: unknown) => {
        attending = undefined;
        throw error;
      }));
  async function listenIfInvited(): Promise<void> {
    try {
      const rooms = await store.readAll('room:');
      const keys = keysAt(key);
      if (rooms.some(([, room]) => keys.includes((room as KeptRoom).purpose))) await attend();
    } catch (error) {
      if (!isUnreadable(error)) throw error;
      onceReadable(() => orSay(listenIfInvited()), signal);
    }
  }
  orSay(listenIfInvited());
  return () => orSay(attend().then((showCard) => showCard()));
}
