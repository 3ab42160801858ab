// One game's saves, as its page needs them.
import type { GameTypes } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import { players } from '../../results/device.ts';
import { ask } from '../cards/question.tsx';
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

/** Play under no name has an empty one. */
function namesOf(places: Place[]): string[] {
  const listed = places.map(({ owner }) => players.get(owner)).filter((each) => !each?.isRemoved);
  return [...new Set(listed.map((each) => each?.name ?? ''))];
}

/** The names of all who have a game to continue, in one slot or in any. */
export const begunBy = async (game: GameId, only?: Slot): Promise<string[]> =>
  namesOf((await placesInUse(game)).filter(({ slot }) => slot === (only ?? slot)));

/** The names of the others who have one that no tile stands for. */
export const othersWithSaves = async (game: GameId): Promise<string[]> =>
  namesOf(
    (await placesInUse(game)).filter(
      ({ slot, owner }) =>
        (slot === 'solo' || slot === 'link') && players.idOf(owner) !== players.current,
    ),
  );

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
