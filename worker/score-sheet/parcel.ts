// The event that is being entered stays in the worker, because copying a long one costs more than its sums.
import { makeChange, type Change, type Changed, type ChangeFault } from './changes.ts';
import type { KeptEvent } from './event/event.ts';
import { spliceOf, type Splice } from './splice.ts';

/** A stored event. Without `kept`, it is the one that the worker has under that stamp. */
export interface Parcel {
  key: string;
  stamp: number;
  kept?: unknown;
}

export type EditChange = Extract<Change, { kind: 'edit' }>;

/** The event's games come as a splice of those that it had. */
export type Edited = Omit<Changed, 'writes'> & { head: Omit<KeptEvent, 'games'>; games: Splice };

let held: Parcel | undefined;

/** @throws RangeError if the worker is new, or has had another since. The page then sends it whole. */
export function unpack(parcel: Parcel): unknown {
  if ('kept' in parcel) held = parcel;
  if (held?.stamp !== parcel.stamp) throw new RangeError('The worker does not have that event.');
  return held.kept;
}

/** Holds the result under `stamp`. */
export async function editParcel(
  parcel: Parcel,
  change: EditChange,
  now: number,
  stamp: number,
): Promise<Edited | ChangeFault> {
  const [{ key }, was] = [parcel, unpack(parcel)];
  const made = await makeChange({ [key]: was }, change, now);
  if (!made.ok) return made;
  const { writes, ...outcome } = made;
  held = { key, stamp, kept: writes[0][1] };
  const { games, ...head } = held.kept as KeptEvent;
  return { ...outcome, head, games: spliceOf((was as KeptEvent).games, games) };
}
