// Saves 2 and 3, and scorecard 1. Each had one seat's game, with its match so far in its options, and people by name.
import * as v from 'valibot';
import { playerKey } from '../players.ts';
import type { Who } from '../who.ts';
import { AIDS, FORMER_CONDITIONS } from './conditions.ts';
import { BoardNumber, Conditions, Count, MOST_SEATS } from './match/terms.ts';
import type { Scores, Terms } from './match/terms.ts';
import { RUNGS, SCORED } from './rule-sets.ts';

const flag = v.optional(v.boolean(), false);
const contest = v.nullish(Conditions, null);
const Seat = v.object({
  name: v.string(),
  level: v.nullable(v.picklist([1, 2, 3, 4])),
  aid: v.nullish(v.picklist(AIDS), null),
});

// Each default is what a plain solo game had.
export const FormerOptions = v.object({
  rules: v.optional(v.picklist(SCORED), 'classic'),
  board: v.nullish(BoardNumber, null),
  tours: flag,
  day: v.nullish(
    v.object({ date: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/)), onTime: flag }),
    null,
  ),
  rung: v.nullish(v.pipe(Count, v.minValue(1), v.maxValue(RUNGS.length)), null),
  toBeat: v.nullish(Count, null),
  seats: v.optional(v.pipe(v.array(Seat), v.minLength(1), v.maxLength(MOST_SEATS)), [
    { name: '', level: null },
  ]),
  turnAbout: v.nullish(v.picklist(['round', 'disc']), null),
  games: v.optional(v.picklist([1, 2, 5, 10]), 1),
  realHand: flag,
  seed: v.optional(Count, 0),
  scores: v.optional(v.array(Count), []),
  contests: v.optional(v.array(contest), []),
  contest,
  coached: flag,
  /** Save 2 only. */
  easyAim: flag,
});
export type FormerOptions = v.InferOutput<typeof FormerOptions>;

/** A player's id is the key of the name that they had then. A seat that was left empty had a number for a name. */
export function whoWas(name: string, level: 1 | 2 | 3 | 4 | null): Who {
  if (level) return { kind: 'computer', level, name };
  if (/^(Player|Speler) \d$/.test(name)) return { kind: 'guest', name };
  return { kind: 'player', id: playerKey(name), name };
}

function modeOf({ day, rung, toBeat, coached, seats, games }: FormerOptions): Terms['mode'] {
  if (day) return { kind: 'daily', ...day };
  if (rung) return { kind: 'ladder', rung };
  if (toBeat !== null) return { kind: 'challenge', toBeat, coached };
  return { kind: seats.length * games > 1 ? 'match' : 'solo' };
}

/** Without the game that these are the options of. */
export function scoresBefore(options: FormerOptions): Scores {
  const { rules, board, tours, turnAbout, games, realHand, seed, scores, contests } = options;
  const leg = Math.floor(scores.length / options.seats.length);
  return {
    mode: modeOf(options),
    rules,
    board: board && board - (tours ? leg : 0),
    tours,
    seats: options.seats.map(({ name, level, aid }) => ({ who: whoWas(name, level), aid })),
    turnAbout,
    games,
    realHand,
    seed,
    results: scores.map((score, at) => ({ score, contest: contests[at] ?? null, coached: false })),
  };
}

/** Save 2 had one switch for everyone. A match goes on with the aid that it was being played with. */
export function withAids<Options extends FormerOptions>(options: Options): Options {
  const { seats, games, scores, realHand, easyAim } = options;
  const played = FORMER_CONDITIONS[easyAim ? 'easy' : realHand ? 'real-hand' : 'exact'];
  const isMatch = seats.length * games > 1;
  return {
    ...options,
    seats: seats.map((each) => (isMatch && !each.level ? { ...each, aid: played.aid } : each)),
    contest: seats[scores.length % seats.length].level ? null : played,
  };
}
