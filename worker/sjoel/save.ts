import * as v from 'valibot';
import { refuse, type Refusal, type SavedGame, type SaveReason } from '../contract.ts';
import { readShape } from '../shape.ts';
import type { Sjoel } from './game.ts';
import { whyImpossible } from './possible.ts';
import { readSlide } from './release.ts';

export const SAVE_VERSION = 2;

export const DROPPED_VERSIONS: Record<number, SaveReason> = {
  1: 'It dates from before the bar was solid, so its discs could lie where there is wood now.',
};

const MOST_SLIDES = 90;

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const flag = v.optional(v.boolean(), false);
const ruleSet = v.optional(v.picklist(['classic', 'federation', '20-2']), 'classic');
const seat = v.object({ name: v.string(), level: v.nullable(v.picklist([1, 2, 3, 4])) });

// Each default is what a plain solo game has, so a save may leave it out.
const SavedOptions = v.pipe(
  v.object({
    rules: ruleSet,
    seats: v.optional(v.pipe(v.array(seat), v.minLength(1), v.maxLength(6)), [
      { name: '', level: null },
    ]),
    games: v.optional(v.picklist([1, 5, 10]), 1),
    realHand: flag,
    seed: v.optional(count, 0),
    scores: v.optional(v.array(count), []),
    easyAim: flag,
    coached: flag,
    toBeat: v.optional(v.nullable(count), null),
  }),
  v.check(({ seats, games, scores }) => scores.length < seats.length * games),
);

const SavedSjoel = v.object({
  options: SavedOptions,
  state: v.object({
    rules: ruleSet,
    aside: v.optional(count, 0),
    bonus: v.optional(count, 0),
    round: count,
    hand: count,
    discs: v.array(v.object({ x: finite, y: finite })),
    counts: v.array(count),
    score: count,
    over: v.boolean(),
  }),
  moves: v.pipe(
    v.array(
      v.pipe(
        v.object({ lane: finite, angle: finite, power: finite }),
        v.check((move) => readSlide(move).ok),
      ),
    ),
    v.maxLength(MOST_SLIDES),
  ),
});

export function restore(save: object): ({ ok: true } & SavedGame<Sjoel>) | Refusal<SaveReason> {
  const read = readShape(SavedSjoel, save);
  if (!read.ok) return read;
  const { options, state } = read.value;
  const reason =
    options.rules === state.rules ? whyImpossible(state) : 'It names two sets of rules.';
  return reason ? refuse(reason) : { ok: true, ...read.value };
}
