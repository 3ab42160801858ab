// Each game's best scores, by player and by the name of the record.
import type { GameId } from '../../worker/games.ts';
import { playerKey } from '../../worker/players.ts';
import { store } from '../shell/storage/device-store.ts';

/** The ladder keeps each rung's best winning total, and the lessons and Quoridor's puzzles a 1 for each that is done. */
type Recorded = GameId | 'ladder' | 'lessons';

export const bestKey = (game: Recorded, player: string): string =>
  player ? `best:${game}:${playerKey(player)}` : `best:${game}`;

function bestIn(stored: unknown, record: string): number | null {
  const best = (stored as Record<string, unknown> | null | undefined)?.[record];
  return typeof best === 'number' && Number.isInteger(best) ? best : null;
}

/** Reads a game's best scores once, and gives the way to look one up. */
export async function bestScores(
  game: Recorded,
  player = '',
): Promise<(record: string) => number | null> {
  const stored = await store.read(bestKey(game, player));
  return (record) => bestIn(stored, record);
}

/** Keeps a score if it is the best so far, and gives the best before it. Undefined if storage cannot tell. */
export async function recordScore(
  game: Recorded,
  record: string,
  score: number,
  player = '',
): Promise<number | null | undefined> {
  let earlier: number | null | undefined;
  await store.change(bestKey(game, player), (stored) => {
    earlier = bestIn(stored, record);
    return {
      ...(typeof stored === 'object' ? stored : {}),
      [record]: Math.max(score, earlier ?? 0),
    };
  });
  return earlier;
}
