import * as v from 'valibot';
import { fault, type Fault, type SaveCode, type SavedGame } from '../contract.ts';
import { readShape } from '../shape.ts';
import { AIDS, FORMER_CONDITIONS } from './conditions.ts';
import { start, trial } from './rules.ts';
import type { State } from './state.ts';
import type { Options, Sjoel } from './types.ts';
import { whyImpossible } from './validate.ts';
import { readSlide, type Slide } from './release.ts';
import { MOST_TRIALS, RULE_SETS, RUNGS, SCORED } from './rule-sets.ts';

export const SAVE_VERSION = 3;

export const DROPPED_VERSIONS: Record<number, SaveCode> = {
  1: 'openBar',
};

export const MOST_SLIDES = 90;

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const flag = v.optional(v.boolean(), false);
const ruleSet = v.optional(v.picklist(SCORED), 'classic');
const aid = v.picklist(AIDS);
const seat = v.object({
  name: v.string(),
  level: v.nullable(v.picklist([1, 2, 3, 4])),
  aid: v.nullish(aid, null),
});
const contest = v.nullish(v.object({ aid, keys: v.boolean(), swayed: v.boolean() }), null);

/** A link has 32 bits for it. */
const board = v.pipe(count, v.minValue(1), v.maxValue(0xffffffff));
const slides = (most: number): v.GenericSchema<Slide[]> =>
  v.pipe(
    v.array(
      v.pipe(
        v.object({ lane: finite, angle: finite, power: finite }),
        v.check((move) => readSlide(move).ok),
      ),
    ),
    v.maxLength(most),
  );
const day = v.object({ date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)), onTime: flag });
const waitingBoard = v.object({
  moves: slides(MOST_SLIDES),
  trials: slides(MOST_TRIALS),
  contest,
  coached: flag,
  score: count,
  over: flag,
});
const rotation = v.object({
  seat: count,
  boards: v.array(v.nullable(waitingBoard)),
  turnOver: flag,
});

// Each default is what a plain solo game has, so a save may leave it out.
export const SavedOptions = v.pipe(
  v.object({
    rules: ruleSet,
    board: v.nullish(board, null),
    tours: flag,
    trials: v.optional(slides(MOST_TRIALS), []),
    trying: flag,
    day: v.nullish(day, null),
    rung: v.nullish(v.pipe(count, v.minValue(1), v.maxValue(RUNGS.length)), null),
    seats: v.optional(v.pipe(v.array(seat), v.minLength(1), v.maxLength(6)), [
      { name: '', level: null },
    ]),
    turnAbout: v.nullish(v.picklist(['round', 'disc']), null),
    rotation: v.nullish(rotation, null),
    games: v.optional(v.picklist([1, 2, 5, 10]), 1),
    realHand: flag,
    seed: v.optional(count, 0),
    scores: v.optional(v.array(count), []),
    contests: v.optional(v.array(contest), []),
    contest,
    /** Version 2 only. */
    easyAim: flag,
    coached: flag,
    roundCardDue: flag,
    toBeat: v.optional(v.nullable(count), null),
  }),
  v.check((options) => options.board === null || options.rules !== 'classic'),
  v.check(({ seats, games, scores }) => scores.length < seats.length * games),
  v.check(({ rules, scores }) => scores.every((score) => score <= RULE_SETS[rules].best)),
);

const SavedSjoel = v.object({
  version: count,
  options: SavedOptions,
  state: v.object({
    rules: ruleSet,
    board: v.optional(board),
    aside: v.optional(count, 0),
    bonus: v.optional(count, 0),
    round: count,
    hand: count,
    discs: v.array(v.object({ x: finite, y: finite })),
    counts: v.array(count),
    score: count,
    over: v.boolean(),
  }),
  moves: slides(MOST_SLIDES),
});

/** Version 2 had one switch for everyone. A match goes on with the aid that it was being played with. */
function fromVersion2(options: Options, easyAim: boolean): Options {
  const { seats, games, scores, realHand } = options;
  const played = FORMER_CONDITIONS[easyAim ? 'easy' : realHand ? 'real-hand' : 'exact'];
  const isMatch = seats.length * games > 1;
  return {
    ...options,
    seats: seats.map((each) => (isMatch && !each.level ? { ...each, aid: played.aid } : each)),
    contest: seats[scores.length % seats.length].level ? null : played,
  };
}

/** Whether every waiting board is one that its slides lead to. */
function isSoundRotation(options: Options): boolean {
  const { seats, scores, turnAbout } = options;
  if (!options.rotation) return true;
  const { seat: playing, boards } = options.rotation;
  if (!turnAbout || boards.length !== seats.length || boards[playing] !== null) return false;
  return (
    scores.length % seats.length === 0 &&
    boards.every((waiting) => {
      if (!waiting) return true;
      let state: State | null = start(options);
      for (const move of waiting.moves) state &&= trial(state, move);
      return state?.score === waiting.score && state.over === waiting.over;
    })
  );
}

export function restore(save: object): ({ ok: true } & SavedGame<Sjoel>) | Fault<SaveCode> {
  const read = readShape(SavedSjoel, save);
  if (!read.ok) return read;
  const { version, state, moves } = read.value;
  const { easyAim, ...stored } = read.value.options;
  const options = {
    ...stored,
    contests: stored.scores.map((_, at) => stored.contests[at] ?? null),
  };
  const agree = options.rules === state.rules && options.board === (state.board ?? null);
  const impossible = agree ? whyImpossible(state) : fault('twoRuleSets');
  if (impossible) return impossible;
  if (!isSoundRotation(options)) return fault('badField', 'rotation');
  return {
    ok: true,
    options: version === 2 ? fromVersion2(options, easyAim) : options,
    state,
    moves,
  };
}
