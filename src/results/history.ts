// The finished sjoel games. The game writes them and the history page reads them.
import { insist, read, type Change } from '../shell/store.ts';

/** What steadied the hand. Records are kept apart for each. */
export type Contest = 'real-hand' | 'exact' | 'easy';

export interface FinishedGame {
  /** The same game always has the same id, so it is never counted twice. */
  id: string;
  /** Empty for a player who gave no name. */
  player: string;
  /** The level, if a computer played. */
  computer: number | null;
  /** ms since 1970. */
  playedAt: number;
  rules: 'classic' | 'federation' | '20-2';
  contest: Contest;
  /** A coached game sets no record. */
  coached: boolean;
  counts: number[];
  score: number;
  /** For each gate from the left: the slides that were aimed at it, and those that scored there. */
  tries: number[];
  hits: number[];
}

const KEY = 'history';
const VERSION = 1;

export function gamesIn(stored: unknown): unknown[] | null {
  const { version, games } = (stored ?? { version: VERSION, games: [] }) as Record<string, unknown>;
  return version === VERSION && Array.isArray(games) ? games : null;
}

const isFour = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 4 && value.every(Number.isInteger);

/** By hand, because ten thousand games are checked each time that the history opens. */
export function isFinishedGame(value: unknown): value is FinishedGame {
  const game = (value ?? {}) as FinishedGame;
  return (
    typeof game.id === 'string' &&
    typeof game.player === 'string' &&
    (game.computer === null || Number.isInteger(game.computer)) &&
    Number.isInteger(game.playedAt) &&
    Math.abs(game.playedAt) < 8e15 &&
    ['classic', 'federation', '20-2'].includes(game.rules) &&
    ['real-hand', 'exact', 'easy'].includes(game.contest) &&
    typeof game.coached === 'boolean' &&
    Number.isInteger(game.score) &&
    isFour(game.counts) &&
    isFour(game.tries) &&
    isFour(game.hits)
  );
}

/** Oldest first. Null if what is stored cannot be read by this release; it is then left alone. */
export async function readHistory(): Promise<FinishedGame[] | null> {
  const games = gamesIn(await read(KEY))?.filter(isFinishedGame);
  return games?.toSorted((a, b) => a.playedAt - b.playedAt) ?? null;
}

/** Adds the games that are not there yet. A history that cannot be read is left alone. */
export const withGames =
  (added: FinishedGame[]): Change =>
  (stored) => {
    const games = gamesIn(stored);
    if (!games) return stored;
    const known = new Set(games.map((game) => (game as FinishedGame | null)?.id));
    return {
      version: VERSION,
      games: [...games, ...added.filter(({ id }) => !known.has(id) && known.add(id))],
    };
  };

/** In one transaction, so that two tabs cannot drop each other's games. */
export const addToHistory = (added: FinishedGame[]): Promise<void> => insist(KEY, withGames(added));
