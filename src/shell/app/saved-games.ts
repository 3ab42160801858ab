// One game's saves, as its page needs them.
import type { GameTypes } from '../../../worker/contract.ts';
import { askToReplace } from '../cards/replace.ts';
import {
  findSave,
  holdsSeries,
  moveFromSolo,
  SLOTS,
  type Found,
  type Slot,
} from '../storage/saves.ts';
import type { Game } from './contract.ts';

export const slotFor = <G extends GameTypes>(game: Game<G>, options: G['options']): Slot | null =>
  game.slotOf ? game.slotOf(options) : 'solo';

/** What each slot holds, the solo game first. */
export async function findSaves<G extends GameTypes>(game: Game<G>): Promise<Found<G>[]> {
  const findAll = (): Promise<Found<G>[]> =>
    Promise.all(SLOTS.map((slot) => findSave<G>(game.id, slot)));
  const found = await findAll();
  const [{ saved }] = found;
  const belongs = (saved && slotFor(game, saved.save.options)) ?? 'solo';
  if (belongs === 'solo') return found;
  await moveFromSolo(game.id, belongs);
  return findAll();
}

/** Whether a new game may have a slot. If a begun game is saved there, that is the player's to say. */
export async function mayTake<G extends GameTypes>(
  game: Game<G>,
  slot: Slot,
  signal: AbortSignal,
): Promise<boolean> {
  const { saved } = await findSave<G>(game.id, slot);
  // A match is begun between its games too.
  if (!saved || (saved.save.moves.length === 0 && !holdsSeries(slot))) return true;
  return askToReplace(slot, game.describe(saved.save), signal);
}

/** Whether the slot has the very game that is asked for. */
export async function isBegun<G extends GameTypes>(
  game: Game<G>,
  slot: Slot,
  options: G['options'],
): Promise<boolean> {
  const name = game.occasionOf?.(options);
  if (!name) return false;
  const { saved } = await findSave<G>(game.id, slot);
  return saved !== undefined && game.occasionOf?.(saved.save.options) === name;
}
