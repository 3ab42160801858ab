// The finished games of Quoridor.
import * as v from 'valibot';
import { Collection } from '../shell/storage/collection.ts';
import type { Store } from '../shell/storage/store.ts';
import { Moment } from './history.ts';

const QuoridorGame = v.object({
  version: v.literal(2),
  /** An id, or null for a guest. */
  player: v.nullable(v.string()),
  playedAt: Moment,
  players: v.picklist([2, 4]),
  /** The computer's, in a game of two. */
  level: v.nullable(v.picklist([1, 2, 3, 4])),
  /** Null if people shared the device, so that nobody knows which side was whose. */
  result: v.nullable(v.picklist(['won', 'drawn', 'lost'])),
  moves: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** What follows the route in the game's address. */
  link: v.string(),
  /** It was played out, but its room went on from an earlier move. */
  isApart: v.optional(v.boolean()),
});
export type QuoridorGame = v.InferOutput<typeof QuoridorGame>;

/** An id begins with the game's seed. The same game always has the same id, so it is never counted twice. */
export const quoridorGames = new Collection({
  prefix: 'quoridor-played:',
  version: 2,
  schema: QuoridorGame,
  merge: (own) => own,
});

/** Whether a finished game began with these moves. */
export async function hasQuoridorGame(
  store: Store,
  seed: number,
  moves: string[],
): Promise<boolean> {
  const { found } = await quoridorGames.all(store, `${seed}-`);
  const opening = `-${seed}-${moves.join('.')}`;
  return [...found.values()].some(({ link }) => link.includes(opening));
}

/** The latest first. */
export async function readQuoridorGames(store: Store): Promise<QuoridorGame[]> {
  const { found } = await quoridorGames.all(store);
  return [...found.values()].toSorted((a, b) => b.playedAt - a.playedAt);
}
