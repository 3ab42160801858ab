// The finished sjoel games. The game writes them and the history page reads them.
import { AIDS, FORMER_CONTESTS, type Contest } from '../../worker/sjoel/contest.ts';
import type { Change } from '../shell/storage/ledger.ts';
import { store } from '../shell/storage/store.ts';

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
  /** Null for a computer. */
  contest: Contest | null;
  /** A coached game sets no record. */
  coached: boolean;
  counts: number[];
  score: number;
  /** For each gate from the left: the slides that were aimed at it, and those that scored there. */
  tries: number[];
  hits: number[];
}

const KEY = 'history';
const VERSION = 2;

/** Version 1 has a contest by name. What is no game stays as it is. */
function fromVersion1(stored: unknown): unknown {
  const { contest, computer } = (stored ?? {}) as { contest: 'exact'; computer: unknown };
  if (!Object.hasOwn(FORMER_CONTESTS, contest)) return stored;
  return { ...(stored as object), contest: computer === null ? FORMER_CONTESTS[contest] : null };
}

export function gamesIn(stored: unknown): unknown[] | null {
  const { version, games } = (stored ?? { version: VERSION, games: [] }) as Record<string, unknown>;
  if (!Array.isArray(games)) return null;
  return version === VERSION ? games : version === 1 ? games.map(fromVersion1) : null;
}

const isFour = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 4 && value.every(Number.isInteger);

const isContest = (contest: Contest | undefined): boolean =>
  AIDS.some((aid) => aid === contest?.aid) &&
  typeof contest?.keys === 'boolean' &&
  typeof contest.swayed === 'boolean';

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
    (game.contest === null || isContest(game.contest)) &&
    typeof game.coached === 'boolean' &&
    Number.isInteger(game.score) &&
    isFour(game.counts) &&
    isFour(game.tries) &&
    isFour(game.hits)
  );
}

/** Oldest first. Null if what is stored cannot be read by this release; it is then left alone. */
export async function readHistory(): Promise<FinishedGame[] | null> {
  const games = gamesIn(await store.read(KEY))?.filter(isFinishedGame);
  return games?.toSorted((a, b) => a.playedAt - b.playedAt) ?? null;
}

/** An id is `seed:game:score`. Some stored ones end in a link's checksum instead, and name the same game. */
function identityOf(stored: unknown): string {
  const { id, score } = (stored ?? {}) as Partial<FinishedGame>;
  return String(id).replace(/^(\d+:\d+):.*/, `$1:${score}`);
}

/** Adds the games that are not there yet. A history that cannot be read is left alone. */
export const withGames =
  (added: FinishedGame[]): Change =>
  (stored) => {
    const games = gamesIn(stored);
    if (!games) return stored;
    const known = new Set(games.map(identityOf));
    return {
      version: VERSION,
      games: [
        ...games,
        ...added.filter((game) => !known.has(identityOf(game)) && known.add(identityOf(game))),
      ],
    };
  };

/** In one transaction, so that two tabs cannot drop each other's games. */
export const addToHistory = (added: FinishedGame[]): Promise<boolean> =>
  store.change(KEY, withGames(added));
