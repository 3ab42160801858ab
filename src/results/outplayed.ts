// Saves that a game has gone on from. A backup must not offer one again, or that game would count twice.
import { indexOf, isOver, type Match } from '../../worker/sjoel/match/match.ts';
import { inSteps } from '../../worker/sjoel/steps.ts';
import type { Changes, Store } from '../shell/storage/store.ts';
import { games, scorecards } from './history.ts';
import { hasQuoridorGame, quoridorGames } from './quoridor.ts';

/** As much of any game's save as tells how far it is. */
interface Saved {
  game?: string;
  options?: { match?: Match; seed?: number; id?: number };
  moves?: string[];
  savedAt?: number;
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

/** The games at one place in a match that were finished since then. An earlier one was started again. */
async function finishedAt(
  store: Store,
  seed: number,
  index: number,
  since: number,
): Promise<string[]> {
  const { found } = await games.all(store, `${seed}:${index}:`);
  return [...found].flatMap(([id, { playedAt }]) => (playedAt >= since ? id : []));
}

/** Whether a finished game began as that seat's has. One whose slides were not kept is taken to have. */
async function wasPlayedOut(
  store: Store,
  match: Match,
  seat: number,
  since: number,
): Promise<boolean> {
  const opening = match.playing[seat].moves.map(inSteps);
  for (const id of await finishedAt(store, match.seed, indexOf(match, seat), since)) {
    const slides = (await scorecards.get(store, id))?.slides ?? opening;
    if (String(slides.slice(0, opening.length)) === String(opening)) return true;
  }
  return false;
}

async function isOutplayed(store: Store, key: string, saved: Saved): Promise<boolean> {
  const { game, options: { match, seed, id } = {}, moves = [], savedAt = 0 } = saved;
  if (game === 'quoridor') {
    if (id !== undefined) return Boolean(await quoridorGames.get(store, `${seed}-${id}`));
    // With no id, one from a link cannot be told from the game whose seed it has.
    return !!seed && !key.startsWith('save:quoridor:link') && hasQuoridorGame(store, seed, moves);
  }
  // The oldest saves have no seed.
  if (!match?.seed) return false;
  if (match.turn === null && !isOver(match))
    return (await finishedAt(store, match.seed, match.results.length, savedAt)).length > 0;
  const seats = match.turn === null || match.turnAbout ? [...match.playing.keys()] : [match.turn];
  const since = isOver(match) ? 0 : savedAt;
  const played = await Promise.all(seats.map((seat) => wasPlayedOut(store, match, seat, since)));
  return !played.includes(false);
}

/** Removes them, whichever backup came first, and gives their keys. */
export async function dropOutplayedSaves(store: Store): Promise<string[]> {
  const changes: Changes = [];
  for (const [key, save] of (await store.readAll('save:')) as [string, Saved][]) {
    if (await isOutplayed(store, key, save).catch(() => false))
      changes.push([key, (now) => ((now as Saved)?.savedAt === save.savedAt ? undefined : now)]);
  }
  return (await store.changeAll(changes)) ? changes.map(([key]) => key) : [];
}
