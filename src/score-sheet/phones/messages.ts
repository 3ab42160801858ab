// What the phones and the organiser say to each other.
import * as v from 'valibot';
import { Submission, Target } from '../../../worker/score-sheet/event/submission.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { Count, Key } from '../../together/messages.ts';

export const SUBMISSIONS_IN_A_MESSAGE = 20;
/** Raise this with any change that an older release would misread. */
export const REVISION = 'event 3';

export const Sheet = v.object({
  name: v.string(),
  format: v.picklist(['classic', 'federation', '20-2'] satisfies Format[]),
  boards: v.pipe(Count, v.maxValue(100)),
  games: v.array(
    v.object({
      cell: Target,
      score: v.nullable(Count),
      span: v.optional(v.pipe(Count, v.maxValue(100))),
      against: v.optional(v.string()),
      playedAt: v.optional(Count),
    }),
  ),
  due: Count,
  scored: Count,
  disputed: v.array(Submission),
});
export type Sheet = v.InferOutput<typeof Sheet>;

export const Answer = v.object({ board: Count, sheet: Sheet });

export const FromPhone = v.object({
  revision: v.literal(REVISION),
  board: Count,
  /** The digest of the answer that it has. */
  has: v.string(),
  /** The oldest that it has no receipt for. */
  submissions: v.pipe(v.array(Submission), v.maxLength(SUBMISSIONS_IN_A_MESSAGE)),
});
export type FromPhone = v.InferOutput<typeof FromPhone>;

export const ToPhone = v.object({
  revision: v.literal(REVISION),
  to: Key,
  /** The receipt: the ids of those submissions that the stored event has. */
  received: v.array(v.string()),
  answer: Answer,
});
