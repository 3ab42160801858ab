// What a player has won on the ladder. Only the choice of a finish is stored: the rest follows from the rungs.
import * as v from 'valibot';
import type { Device } from '../../results/device.ts';
import { rungsClimbed } from '../../results/progress.ts';
import { Collection } from '../../shell/storage/collection.ts';

const Choice = v.object({
  version: v.literal(1),
  /** The rung that gave it. Plain beech is 0. */
  finish: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** When it was made, in ms since 1970. */
  changed: v.pipe(v.number(), v.finite()),
});
type Choice = v.InferOutput<typeof Choice>;

const later = (own: Choice, other: Choice): Choice => (other.changed > own.changed ? other : own);

/** By the id of the player who chose. */
export const finishChoices = new Collection({
  prefix: 'finish:',
  version: 1,
  schema: Choice,
  merge: later,
});

export interface Won {
  /** Each has left a prize and a finish. */
  rungs: number;
  /** The rung whose finish the discs have. Plain beech is 0. */
  finish: number;
}

async function choiceOf({ store, players }: Device, player: string): Promise<Choice | undefined> {
  const all = await Promise.all(players.idsOf(player).map((id) => finishChoices.get(store, id)));
  const made = all.filter((each) => each !== undefined);
  return made.length > 0 ? made.reduce(later) : undefined;
}

export async function wonBy(device: Device, player: string): Promise<Won> {
  const [rungs, choice] = await Promise.all([
    rungsClimbed(device, player),
    choiceOf(device, player),
  ]);
  // Whoever is separated from another may have chosen a finish that the other won.
  return { rungs, finish: Math.min(choice?.finish ?? rungs, rungs) };
}

export async function chooseFinish(device: Device, player: string, finish: number): Promise<void> {
  const last = await choiceOf(device, player).catch(() => undefined);
  // A backup may come from a device whose clock is ahead.
  const changed = Math.max(Date.now(), (last?.changed ?? 0) + 1);
  const id = device.players.idOf(player);
  await device.store.insist([finishChoices.update(id, () => ({ version: 1, finish, changed }))]);
}
