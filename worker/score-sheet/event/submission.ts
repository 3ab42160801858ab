// A score as it was typed, for a sheet that may have changed by the time that it gets there.
import * as v from 'valibot';
import { playerKey } from '../../players.ts';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A cell, with the id by which its player is found after a rename. */
export const Target = v.object({
  player: v.string(),
  round: v.picklist(['main', 'final']),
  number: v.pipe(Count, v.minValue(1), v.maxValue(1_000_000)),
  id: v.optional(v.string()),
});

export const Submission = v.object({
  /** The sheet takes each id once, from whichever device it comes. */
  id: v.string(),
  cell: Target,
  /** Empty clears the cell. */
  text: v.pipe(v.string(), v.maxLength(20)),
  /** The score that the screen showed there. If the sheet has another, the organiser decides. */
  was: v.nullable(Count),
});

export type Target = v.InferOutput<typeof Target>;
export type Submission = v.InferOutput<typeof Submission>;

/** The same for a cell whatever its player is called. */
export const nameOfTarget = ({ player, round, number, id = playerKey(player) }: Target): string =>
  `${round} ${number} ${id}`;

export const isSameTarget = (a: Target, b: Target): boolean =>
  a.number === b.number && nameOfTarget(a) === nameOfTarget(b);
