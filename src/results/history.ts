// The finished sjoel games. Each has keys of its own, so that adding one costs the same in any history.
import { AIDS, type Conditions } from '../../worker/sjoel/conditions.ts';
import type { Scorecard } from '../../worker/sjoel/look-back.ts';
import { SCORED, type ScoredName } from '../../worker/sjoel/rule-sets.ts';
import { versionOf } from '../../worker/version.ts';
import { store } from '../shell/storage/device-store.ts';

export const GAME_VERSION = 2;

export interface FinishedGame {
  version: typeof GAME_VERSION;
  /** The same game always has the same id, so it is never counted twice. */
  id: string;
  /** Empty for a player who gave no name. */
  player: string;
  /** The level, if a computer played. */
  computer: number | null;
  /** ms since 1970. */
  playedAt: number;
  rules: ScoredName;
  /** A match board's number. */
  board?: number;
  /** Null for a computer. */
  contest: Conditions | null;
  /** A coached game sets no record. */
  coached: boolean;
  counts: number[];
  score: number;
  /** For each gate from the left: the slides that were aimed at it, and those that scored there. */
  tries: number[];
  hits: number[];
  /** Whether its slides were kept, on a scorecard. */
  hasScorecard: boolean;
}

export const gameKey = (id: string): string => `game:${id}`;
const scorecardKey = (id: string): string => `scorecard:${id}`;
const LAST_KEY = 'last-game';

/** What follows a view's route in the address of a finished game. */
export const PLAYED = 'played/';

const isFour = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 4 && value.every(Number.isInteger);

const areConditions = (contest: Conditions | undefined): boolean =>
  AIDS.some((aid) => aid === contest?.aid) &&
  typeof contest?.keys === 'boolean' &&
  typeof contest.swayed === 'boolean';

/** By hand, because ten thousand games are checked each time that the history opens. */
export function isFinishedGame(value: unknown): value is FinishedGame {
  const game = (value ?? {}) as FinishedGame;
  return (
    game.version === GAME_VERSION &&
    typeof game.id === 'string' &&
    typeof game.player === 'string' &&
    (game.computer === null || Number.isInteger(game.computer)) &&
    Number.isInteger(game.playedAt) &&
    Math.abs(game.playedAt) < 8e15 &&
    SCORED.includes(game.rules) &&
    (game.board === undefined || Number.isInteger(game.board)) &&
    (game.contest === null || areConditions(game.contest)) &&
    typeof game.coached === 'boolean' &&
    Number.isInteger(game.score) &&
    isFour(game.counts) &&
    isFour(game.tries) &&
    isFour(game.hits)
  );
}

/** The games, oldest first, and whether any more come from a newer release. */
export async function readHistory(): Promise<{ games: FinishedGame[]; hasNewer: boolean }> {
  const stored = (await store.readAll(gameKey(''))).map(([, game]) => game);
  return {
    games: stored.filter(isFinishedGame).toSorted((a, b) => a.playedAt - b.playedAt),
    hasNewer: stored.some((game) => versionOf(game, GAME_VERSION) === 'newer'),
  };
}

export const readScorecard = (id: string): Promise<unknown> => store.read(scorecardKey(id));

/** The id of the game that ended a match of so many games, if it is here. An id begins with the seed and the game's place. */
export async function lastOfMatch(seed: number, games: number): Promise<string | undefined> {
  const found = await store.readAll(gameKey(`${seed}:${games - 1}:`));
  return found.map(([, game]) => game).find(isFinishedGame)?.id;
}

/** The id of the game that was last finished on this device. */
export async function lastGame(): Promise<string | null> {
  const id = await store.read(LAST_KEY);
  return typeof id === 'string' ? id : null;
}

export const addToHistory = (game: FinishedGame, scorecard: Scorecard): Promise<boolean> =>
  store.insist([
    [scorecardKey(game.id), (known) => known ?? scorecard],
    [gameKey(game.id), (known) => known ?? game],
    [LAST_KEY, () => game.id],
  ]);
