// What a player has begun, for a tile or a page. It opens no save, so it changes none.
import * as v from 'valibot';
import { players } from './device.ts';
import { ifReadable, store } from '../shell/storage/device-store.ts';
import { saveKey, type Slot } from '../shell/storage/saves.ts';

/** `onTime` says that it was begun in time to count for a streak. */
export const Day = { date: v.pipe(v.string(), v.isoDate()), onTime: v.boolean() };

/** The match in that slot and its mode, as far as they have these fields. */
export async function begunIn<Fields extends v.ObjectEntries>(
  slot: Slot,
  fields: Fields,
  player = players.current,
): Promise<v.InferOutput<v.ObjectSchema<Fields, undefined>> | undefined> {
  const keys = players.idsOf(player).map((owner) => saveKey('sjoelbak', { slot, owner }));
  const stored = await ifReadable(Promise.all(keys.map((key) => store.read(key))));
  const Save = v.object({
    options: v.object({ match: v.object({ mode: v.unknown(), rules: v.unknown() }) }),
  });
  const save = stored?.find(Boolean);
  const match = v.is(Save, save) && save.options.match;
  const read = v.safeParse(v.object(fields), match && { ...match, ...(match.mode as object) });
  return read.success ? read.output : undefined;
}
