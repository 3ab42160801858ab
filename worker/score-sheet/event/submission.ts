// A score as it was typed, for a sheet that may have changed by the time that it gets there.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';
import { firstIdOf } from '../club/club.ts';
import { upTo, Whole } from '../schemas.ts';
import { MOST_NUMBER } from './plan.ts';

/** A stage's id. A knock-out adds how many places its round has, so `final.4` is a semi-final. */
export const RoundId = v.pipe(v.string(), v.regex(/^(main|final|consolation)(\.\d{1,7})?$/));

/** A cell, with the id by which its player is found after a rename. */
export const Target = v.object({
  player: v.string(),
  round: RoundId,
  number: upTo(1, MOST_NUMBER),
  /** Which play-off of its match it is, if it is one. */
  playOff: v.optional(Whole),
  /** How many games each cell of its round is the total of, if not one. */
  span: v.optional(Whole),
  id: v.optional(v.string()),
});

export const Submission = v.object({
  /** The sheet takes each id once, from whichever device it comes. */
  id: v.string(),
  cell: Target,
  /** Empty clears the cell. */
  text: v.pipe(v.string(), v.maxLength(20)),
  /** The score that the screen showed there. If the sheet has another, the organiser decides. */
  was: v.nullable(Whole),
});

export type Target = v.InferOutput<typeof Target>;
export type Submission = v.InferOutput<typeof Submission>;

/** The same for a cell whatever its player is called. One that was stored earlier has only a name. */
export const nameOfTarget = ({ player, round, number, id }: Target): string =>
  `${round} ${number} ${id === undefined || id === playerKey(player) ? firstIdOf(player) : id}`;

export const isSameTarget = (a: Target, b: Target): boolean =>
  a.number === b.number && nameOfTarget(a) === nameOfTarget(b);
