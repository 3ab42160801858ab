// A player's first finish of each day of a daily game.
import type { GameId } from '../../worker/games.ts';
import { playerKey } from '../../worker/players.ts';
import { store } from '../shell/storage/device-store.ts';
import { streakOf } from './streak.ts';

export interface DayResult {
  version: 1;
  score: number;
  /** Whether it was begun on its own day, and so counts for a streak. */
  onTime: boolean;
  /** ms since 1970. */
  finishedAt: number;
  /** Tells one finish from another. In sjoelen it is that of the game in the history. */
  id: string;
}

export type Days = Map<string, DayResult>;

export function isDayResult(value: unknown): value is DayResult {
  const { version, score, onTime, finishedAt, id } = (value ?? {}) as DayResult;
  return (
    version === 1 &&
    [score, finishedAt].every(Number.isInteger) &&
    typeof onTime === 'boolean' &&
    typeof id === 'string'
  );
}

export const dayKey = (game: GameId, date: string, player: string): string =>
  `day:${game}:${date}${player && `:${playerKey(player)}`}`;

export const dateOfKey = (key: string): string => key.split(':')[2];

export async function readDays(game: GameId, player: string): Promise<Days> {
  const stored = await store.readAll(`day:${game}:`);
  return new Map(
    stored.flatMap(([key, day]) =>
      key === dayKey(game, dateOfKey(key), player) && isDayResult(day)
        ? [[dateOfKey(key), day]]
        : [],
    ),
  );
}

/** Keeps it unless that day has a result, and gives the one that stands. */
export async function finishDay(key: string, result: DayResult): Promise<DayResult> {
  await store.change(key, (known) => known ?? result);
  const kept = await store.read(key);
  return isDayResult(kept) ? kept : result;
}

/** `unfinished` is a day that was begun on time, and is still to be finished. */
export const streakNow = (days: Days, unfinished?: string): number =>
  streakOf(
    [...days].flatMap(([date, { onTime }]) => (onTime ? [date] : [])),
    Date.now(),
    unfinished,
  );
