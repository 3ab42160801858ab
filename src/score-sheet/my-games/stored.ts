// My games and their targets, as they are stored and as two devices come to agree on them.
import * as v from 'valibot';
import { fault } from '../../../worker/contract.ts';
import { isIsoDate } from '../../../worker/score-sheet/calendar.ts';
import { FORMATS, isPossible } from '../../../worker/score-sheet/formats.ts';
import { whyNotFirstRound } from '../../../worker/score-sheet/my-games/game.ts';
import { Moment } from '../../results/history.ts';
import { Collection } from '../../shell/storage/collection.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const StoredGame = v.object({
  version: v.literal(1),
  player: v.string(),
  date: v.pipe(v.string(), v.check(isIsoDate)),
  format: v.picklist(FORMATS),
  score: Count,
  counts: v.nullable(v.pipe(v.array(Count), v.length(4))),
  firstRound: v.nullable(Count),
  /** It orders the games of a day. */
  enteredAt: Moment,
  changedAt: Moment,
  /** When it was last given to another player. */
  givenAt: v.optional(Moment),
  /** It is kept, so that no backup brings it back. */
  isRemoved: v.optional(v.literal(true)),
});
export type StoredGame = v.InferOutput<typeof StoredGame>;

/** The one that is higher at the first place where their ranks differ. */
function higher<Value>(a: Value, b: Value, rankOf: (value: Value) => (number | string)[]): Value {
  const [first, second] = [rankOf(a), rankOf(b)];
  const at = first.findIndex((each, place) => each !== second[place]);
  return at >= 0 && second[at] > first[at] ? b : a;
}

/** The owner is settled apart, because a backup renames play under no name without changing a game. */
function mergedGame(own: StoredGame, brought: StoredGame): StoredGame {
  const { givenAt: _givenAt, ...game } = higher(own, brought, (each) => [
    Number(each.isRemoved ?? false),
    each.changedAt,
    String([each.date, each.format, each.score, each.counts, each.firstRound]),
  ]);
  const { player, givenAt } = higher(own, brought, (each) =>
    each.givenAt === undefined ? [-Infinity] : [each.givenAt, each.player],
  );
  return { ...game, player, ...(givenAt !== undefined && { givenAt }) };
}

export const storedGames = new Collection<StoredGame>({
  prefix: 'real-played:',
  version: 1,
  schema: StoredGame,
  merge: mergedGame,
  whyImpossible: (game) =>
    (!isPossible(game, game.format) ||
      (game.firstRound !== null && whyNotFirstRound(game.firstRound, game))) &&
    fault('impossibleGame', game.score),
});

const Target = v.object({
  version: v.literal(1),
  /** Null once it has been taken away. */
  hundredths: v.nullable(Count),
  changedAt: Moment,
});
export type Target = v.InferOutput<typeof Target>;

export const laterTarget = (own: Target, brought: Target): Target =>
  higher(own, brought, ({ changedAt, hundredths }) => [changedAt, hundredths ?? -1]);

export const targetId = (discs: number, player: string): string =>
  `${discs}${player && `:${player}`}`;

export const storedTargets = new Collection({
  prefix: 'real-target:',
  version: 1,
  schema: Target,
  merge: laterTarget,
});
