// What the phones and the organiser say to each other. A slip is one score, on its way.
import * as v from 'valibot';
import type { Cell } from '../../../worker/score-sheet/event/event.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { Count, Key } from '../../together/messages.ts';

export const SLIPS_IN_A_MESSAGE = 20;
/** Raise this with any change that an older release would misread. */
export const REVISION = 'event 1';

const Where = v.object({
  player: v.string(),
  round: v.picklist(['main', 'final']),
  number: v.pipe(Count, v.minValue(1), v.maxValue(10_000)),
});

export const Slip = v.object({
  /** From 1, on each phone. */
  serial: Count,
  cell: Where,
  text: v.pipe(v.string(), v.maxLength(20)),
  /** The score that the phone showed there. If the event has another, the organiser decides. */
  was: v.nullable(Count),
});

export const Sheet = v.object({
  name: v.string(),
  format: v.picklist(['classic', 'federation', '20-2'] satisfies Format[]),
  boards: v.pipe(Count, v.maxValue(100)),
  games: v.array(v.object({ cell: Where, score: v.nullable(Count) })),
  /** This phone's slips that wait for the organiser's word. */
  disputed: v.array(Slip),
});

export const FromPhone = v.object({
  revision: v.literal(REVISION),
  board: Count,
  /** The digest of the answer that it has. */
  has: v.string(),
  /** The oldest that it has no receipt for. */
  slips: v.pipe(v.array(Slip), v.maxLength(SLIPS_IN_A_MESSAGE)),
});

export const Answer = v.object({
  board: Count,
  /** The receipt: the serial of the last slip that has arrived. */
  taken: Count,
  sheet: Sheet,
});

export const ToPhone = v.object({ revision: v.literal(REVISION), to: Key, answer: Answer });

export type Slip = v.InferOutput<typeof Slip>;
export type Answer = v.InferOutput<typeof Answer>;

export const isSameCell = (a: Cell, b: Cell): boolean =>
  a.player === b.player && a.round === b.round && a.number === b.number;
