// The finished sjoel matches. Each game has keys of its own, so that a list needs no slides, and adding one costs the same in any history.
import * as v from 'valibot';
import { fault } from '../../worker/contract.ts';
import { arePossible, Marks, Scores } from '../../worker/sjoel/match/terms.ts';
import { RULE_SETS, SCORED } from '../../worker/sjoel/rule-sets.ts';
import { Scorecard } from '../../worker/sjoel/scorecard.ts';
import { Who } from '../../worker/who.ts';
import { Collection } from '../shell/storage/collection.ts';
import type { Store, Tell } from '../shell/storage/store.ts';

// One check each, because ten thousand games are read each time that the history opens.
const Whole = v.custom<number>(Number.isInteger);
const Four = v.custom<number[]>(
  (all) => Array.isArray(all) && all.length === 4 && all.every(Number.isInteger),
);
/** ms since 1970, within what a date can hold. */
export const Moment = v.pipe(Whole, v.minValue(-8e15), v.maxValue(8e15));

const FinishedGame = v.object({
  version: v.literal(3),
  /** Its match's seed, its place among that match's results, and its score. So it is never counted twice. */
  id: v.string(),
  who: Who,
  playedAt: Moment,
  rules: v.picklist(SCORED),
  /** A match board's number. */
  board: v.optional(Whole),
  ...Marks.entries,
  counts: Four,
  score: Whole,
  /** In Triple Count: the usual score after each round before the last. */
  roundScores: v.optional(v.array(Whole)),
  /** For each gate from the left: the slides that were aimed at it, and those that scored there. */
  tries: Four,
  hits: Four,
  /** Whether its slides were kept. */
  hasScorecard: v.boolean(),
  /** Its player's best before it. Null for the first of its kind, and absent if it could set no record. */
  earlierBest: v.optional(v.nullable(Whole)),
  /** It was played out, but its match went on with another game in its place. */
  isApart: v.optional(v.boolean()),
});
export type FinishedGame = v.InferOutput<typeof FinishedGame>;

export const gameId = (seed: number, index: number, score: number): string =>
  `${seed}:${index}:${score}`;

export function placeOfGame(id: string): { match: string; index: number } {
  const [match, index] = id.split(':');
  return { match, index: Number(index) };
}

/** Both devices of a room have its games. A person's is their own device's to say. */
const isOwnWord = ({ kind }: Who): boolean => kind !== 'remote';

export const games = new Collection({
  prefix: 'played:',
  version: 3,
  schema: FinishedGame,
  merge: (own, brought) => (isOwnWord(own.who) || !isOwnWord(brought.who) ? own : brought),
  whyImpossible({ rules, score, counts, tries, hits }) {
    const isPossible =
      score >= 0 &&
      score <= RULE_SETS[rules].best &&
      counts.every((count) => count >= 0) &&
      hits.every((hit, gate) => hit >= 0 && hit <= tries[gate]);
    return !isPossible && fault('impossibleGame', score);
  },
});

/** By a game's id. */
export const scorecards = new Collection({
  prefix: 'slides:',
  version: 2,
  schema: Scorecard,
  merge: (own) => own,
});

const MatchRecord = v.pipe(
  v.object({ version: v.literal(1), ...Scores.entries }),
  v.check((record) => arePossible(record)),
);
export type MatchRecord = v.InferOutput<typeof MatchRecord>;

/** By seed. It is there from the first game that counts, and the copy that has come furthest stands. */
export const matches = new Collection({
  prefix: 'match:',
  version: 1,
  schema: MatchRecord,
  merge(own, brought) {
    const [kept, other] =
      brought.results.length > own.results.length ? [brought, own] : [own, brought];
    const seats = kept.seats.map((seat, at) =>
      isOwnWord(seat.who) || other.seats.at(at)?.who.kind !== 'player' ? seat : other.seats[at],
    );
    return { ...kept, seats };
  },
});

/** The games, oldest first, and whether any more come from a newer release. */
export async function readHistory(
  store: Store,
  tell?: Tell,
): Promise<{ games: FinishedGame[]; hasNewer: boolean }> {
  const { found, hasNewer } = await games.all(store, '', tell);
  return { games: [...found.values()].toSorted((a, b) => a.playedAt - b.playedAt), hasNewer };
}

/** The match that a game counts in, if any does. */
export async function matchOf(store: Store, game: FinishedGame): Promise<MatchRecord | undefined> {
  const { match, index } = placeOfGame(game.id);
  const record = await matches.get(store, match);
  return record?.results.at(index)?.score === game.score ? record : undefined;
}
