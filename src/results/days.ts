// A player's first finish of each day of a daily game.
import * as v from 'valibot';
import { fault } from '../../worker/contract.ts';
import type { GameId } from '../../worker/games.ts';
import { RULE_SETS, SCORED } from '../../worker/sjoel/rule-sets.ts';
import { Collection } from '../shell/storage/collection.ts';
import { words } from '../shell/language/words.ts';
import { dayName, today } from '../shell/ui/calendar.ts';
import { HIGHEST_WALL } from './best.ts';
import type { Device } from './device.ts';
import { streakOf, type Streak } from './streak.ts';

const Whole = v.pipe(v.number(), v.integer());

const DayResult = v.object({
  version: v.literal(1),
  score: Whole,
  /** Whether it was begun on its own day, and so counts for a streak. */
  onTime: v.boolean(),
  /** ms since 1970. */
  finishedAt: Whole,
  /** Tells one finish from another. In sjoelen it is that of the game in the history. */
  id: v.string(),
  /** In sjoelen: its form and the medal that it won. An earlier release kept neither, and played 20-2. */
  rules: v.optional(v.picklist(SCORED)),
  medal: v.optional(v.nullable(v.picklist(['bronze', 'silver', 'gold']))),
});
export type DayResult = v.InferOutput<typeof DayResult>;

export type Days = Map<string, DayResult>;

const earlier = (own: DayResult, other: DayResult): DayResult => ({
  ...(other.finishedAt < own.finishedAt ? other : own),
  onTime: own.onTime || other.onTime,
});

/** An id is the game, the date, and the player unless that is empty. */
export const days = new Collection({
  prefix: 'day:',
  version: 1,
  schema: DayResult,
  merge: earlier,
  whyImpossible({ score, rules = '20-2' }, id) {
    const best = id.startsWith('sjoelbak:') ? RULE_SETS[rules].best : HIGHEST_WALL;
    return (score < 0 || score > best) && fault('impossibleGame', score);
  },
});

export const idOf = (game: GameId, date: string, player: string): string =>
  `${game}:${date}${player && `:${player}`}`;

export async function readDays(
  { store, players }: Device,
  game: GameId,
  player: string,
): Promise<Days> {
  const [ids, own] = [players.idsOf(player), new Map<string, DayResult>()];
  for (const [id, day] of (await days.all(store, `${game}:`)).found) {
    const [, date] = id.split(':');
    if (ids.some((each) => id === idOf(game, date, each)))
      own.set(date, earlier(own.get(date) ?? day, day));
  }
  return own;
}

/** A day that is saved, unfinished. */
export type BegunDay = { date: string; onTime: boolean } | null;

export function streakNow(all: Days, begun?: BegunDay): Streak {
  const onTime = [...all].flatMap(([date, result]) => (result.onTime ? [date] : []));
  return streakOf(onTime, Date.now(), today(), begun?.onTime ? begun.date : undefined);
}

/** Says which day can still be made up, if any. */
export const makeUpLine = ({ missed }: Streak): string | undefined =>
  missed && words.makeUp(dayName(missed, { day: 'numeric', month: 'short' }));
