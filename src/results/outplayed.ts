// Saves that a game has gone on from. A backup must not offer one again, or that game would count twice.
import { counts, indexOf, isOver, type Match } from '../../worker/sjoel/match/match.ts';
import { inSteps } from '../../worker/sjoel/steps.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { games, scorecards } from './history.ts';
import { hasQuoridorGame } from './quoridor.ts';

/** As much of any game's save as tells how far it is. */
interface Saved {
  game?: string;
  options?: { match?: Match; seed?: number };
  moves?: string[];
}

/** Grows with every slide. */
const progressOf = ({ results, playing }: Match): number =>
  1000 * results.length + playing.reduce((sum, { moves }) => sum + moves.length, 0);

/** A device's own save stays, unless the other is the same match further on. */
export function furthest(own: unknown, brought: unknown): unknown {
  const [ours, theirs] = [own, brought].map((save) => (save as Saved | undefined)?.options?.match);
  const isSame = ours?.playing && theirs && ours.seed > 0 && ours.seed === theirs.seed;
  return isSame && progressOf(theirs) > progressOf(ours) ? brought : (own ?? brought);
}

/** Whether a finished game began as that seat's has. One whose slides were not kept is taken to have. */
async function wasPlayedOut(store: Store, match: Match, seat: number): Promise<boolean> {
  const { found } = await games.all(store, `${match.seed}:${indexOf(match, seat)}:`);
  const opening = match.playing[seat].moves.map(inSteps);
  for (const id of found.keys()) {
    const slides = (await scorecards.get(store, id))?.slides ?? opening;
    if (String(slides.slice(0, opening.length)) === String(opening)) return true;
  }
  return false;
}

async function isOutplayed(store: Store, { game, options, moves = [] }: Saved): Promise<boolean> {
  const { match, seed } = options ?? {};
  if (game === 'quoridor') return Boolean(seed) && hasQuoridorGame(store, seed ?? 0, moves);
  // The oldest saves have no seed.
  if (!match?.seed) return false;
  const open = [...match.playing.keys()].filter((seat) => isOver(match) || !counts(match, seat));
  const played = await Promise.all(open.map((seat) => wasPlayedOut(store, match, seat)));
  if (open.length > 0) return played.includes(true);
  // Between two legs.
  return (await games.all(store, `${match.seed}:${match.results.length}:`)).found.size > 0;
}

/** Removes them, whichever of the two backups came first. A game from a link has the seed of another, and stays. */
export async function dropOutplayedSaves(store: Store): Promise<void> {
  const changes: Changes = [];
  for (const [key, save] of await store.readAll('save:')) {
    if (key.startsWith('save:quoridor:link')) continue;
    if (await isOutplayed(store, save ?? {}).catch(() => false))
      changes.push([key, () => undefined]);
  }
  await store.changeAll(changes);
}
