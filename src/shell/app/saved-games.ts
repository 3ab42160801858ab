// One game's saves, as its page needs them.
import type { GameTypes } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import { players } from '../../results/device.ts';
import { ask } from '../cards/question.ts';
import { words } from '../language/words.ts';
import { findSave, holdsSeries, placesInUse } from '../storage/saves.ts';
import type { Found, Place, Slot } from '../storage/saves.ts';
import type { Game } from './contract.ts';

/** What a player has in that slot. */
export const savedIn = <G extends GameTypes>(
  game: GameId,
  slot: Slot,
  owner = players.current,
): Promise<Found<G>> => findSave<G>(game, slot, players.idsOf(owner));

const isOwn = ({ slot, owner }: Place): boolean =>
  slot === 'match' || players.idOf(owner) === players.current;

/** Whether whoever has the device has a game to continue. */
export const hasSave = async (game: GameId): Promise<boolean> =>
  (await placesInUse(game)).some(isOwn);

/** The names of the others who have. Play under no name is an empty one. */
export async function othersWithSaves(game: GameId): Promise<string[]> {
  const others = (await placesInUse(game)).filter((place) => !isOwn(place));
  const listed = others.map(({ owner }) => players.get(owner)).filter((each) => !each?.isRemoved);
  return [...new Set(listed.map((each) => each?.name ?? ''))];
}

/** Whether a new game may have the place of what was found. If that is begun, it is the player's to say. */
export async function mayReplace<G extends GameTypes>(
  game: Game<G>,
  { place: { slot }, saved }: Found<G>,
  signal: AbortSignal,
): Promise<boolean> {
  // A match is begun between its games too.
  if (!saved || (saved.save.moves.length === 0 && !holdsSeries(slot))) return true;
  const { question: title, lost, matchLost, yes, keep: no } = words.replace;
  const [text, what] = [holdsSeries(slot) ? matchLost : lost, await game.describe(saved.save)];
  return new Promise((say) =>
    ask(
      { title, text, what, yes, no },
      () => say(true),
      signal,
      () => say(false),
    ),
  );
}
