// What is agreed before a match, and what its games come to. A solo game is a match of one seat and one game.
import * as v from 'valibot';
import { Who } from '../../who.ts';
import { AIDS } from '../conditions.ts';
import { RULE_SET_NAMES, RULE_SETS } from '../rule-sets.ts';

export const MOST_SEATS = 6;

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A link has 32 bits for it. */
export const BoardNumber = v.pipe(Count, v.minValue(1), v.maxValue(0xffffffff));
export const Conditions = v.object({
  aid: v.picklist(AIDS),
  keys: v.boolean(),
  swayed: v.boolean(),
});

const Seat = v.object({
  who: Who,
  /** For this match only. Null is the player's own, or else the device's. */
  aid: v.nullable(v.picklist(AIDS)),
  /** Points for each game. They count in the standings, and in no score or record. */
  headStart: v.optional(Count),
});

export const Terms = v.object({
  /** The mode checks its own fields. */
  mode: v.looseObject({ kind: v.string() }),
  rules: v.picklist(RULE_SET_NAMES),
  /** The first game's match board. Null is Classic's. */
  board: v.nullable(BoardNumber),
  /** Whether each game of a series is on the next board. */
  tours: v.boolean(),
  seats: v.pipe(v.array(Seat), v.minLength(1), v.maxLength(MOST_SEATS)),
  /** When the turn passes, if not at the end of a game. */
  turnAbout: v.nullable(v.picklist(['round', 'disc'])),
  /** For each seat. */
  games: v.picklist([1, 2, 5, 10]),
  /** Whether a disc that is aimed by keys or mouse sways. */
  realHand: v.boolean(),
  /** Names the match, and seeds its computer players. */
  seed: Count,
});

export const Marks = v.object({
  /** Null for a computer, before a person's first disc, and where it is not known. */
  contest: v.nullable(Conditions),
  /** Whether any disc was slid with help. Such a game sets no record. */
  coached: v.boolean(),
});

const Result = v.object({ ...Marks.entries, score: Count });

/** A match, as far as its games count. They come leg by leg, in the order of the seats. */
export const Scores = v.object({ ...Terms.entries, results: v.array(Result) });

export type Seat = v.InferOutput<typeof Seat>;
export type Terms = v.InferOutput<typeof Terms>;
export type Marks = v.InferOutput<typeof Marks>;
export type Result = v.InferOutput<typeof Result>;
export type Scores = v.InferOutput<typeof Scores>;

export const arePossible = ({ rules, board, seats, games, results }: Scores): boolean =>
  rules !== 'practice' &&
  (board === null || rules !== 'classic') &&
  results.length <= seats.length * games &&
  results.every(({ score }) => score <= RULE_SETS[rules].best);
