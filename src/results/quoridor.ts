// The finished games of Quoridor.
import { store } from '../shell/storage/device-store.ts';

export interface QuoridorGame {
  version: 1;
  /** Empty for a player who gave no name. */
  player: string;
  /** ms since 1970. */
  playedAt: number;
  players: number;
  /** The computer's, in a game of two. */
  level: number | null;
  /** Null if people shared the device, so that nobody knows which side was whose. */
  result: 'won' | 'drawn' | 'lost' | null;
  moves: number;
  /** What follows the route in the game's address. */
  link: string;
}

export function isQuoridorGame(value: unknown): value is QuoridorGame {
  const game = (value ?? {}) as QuoridorGame;
  return (
    game.version === 1 &&
    [game.player, game.link].every((text) => typeof text === 'string') &&
    [game.playedAt, game.moves].every(
      (count) => Number.isInteger(count) && count >= 0 && count < 8e15,
    ) &&
    [2, 4].includes(game.players) &&
    [null, 1, 2, 3, 4].includes(game.level) &&
    [null, 'won', 'drawn', 'lost'].includes(game.result)
  );
}

/** The same game always has the same id, so it is never counted twice. */
export const addQuoridorGame = (id: string, game: QuoridorGame): Promise<boolean> =>
  store.change(`quoridor-game:${id}`, (known) => known ?? game);

/** Whether a finished game began with these moves. An id begins with the game's seed. */
export async function hasQuoridorGame(seed: number, moves: string[]): Promise<boolean> {
  const found = await store.readAll(`quoridor-game:${seed}-`);
  const opening = `-${seed}-${moves.join('.')}`;
  return found.some(([, game]) => isQuoridorGame(game) && game.link.includes(opening));
}

/** The latest first. */
export async function readQuoridorGames(): Promise<QuoridorGame[]> {
  const stored = (await store.readAll('quoridor-game:')).map(([, game]) => game);
  return stored.filter(isQuoridorGame).toSorted((a, b) => b.playedAt - a.playedAt);
}
