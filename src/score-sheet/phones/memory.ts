// What a phone and the organiser each keep of their room.
import * as v from 'valibot';
import { Submission } from '../../../worker/score-sheet/event/submission.ts';
import { Count, Key } from '../../together/messages.ts';
import { Answer, Sheet } from './messages.ts';

/** One that was stored with a serial for an id. Both ends make the same id of it. */
const Numbered = v.pipe(
  v.object({ ...v.omit(Submission, ['id']).entries, serial: Count }),
  v.transform(({ serial, cell, text, was }): Submission => {
    const id = [serial, cell.round, cell.number, cell.player, text].join(' ');
    return { id, cell, text, was };
  }),
);

/** A sheet that was stored without its counts. */
const Uncounted = v.pipe(
  v.object({ ...v.omit(Sheet, ['due', 'scored']).entries, disputed: v.array(Numbered) }),
  v.transform((sheet): Sheet => ({
    ...sheet,
    due: sheet.games.length,
    scored: sheet.games.filter(({ score }) => score !== null).length,
  })),
);

export const Outbox = v.object({
  /** 0 until one is chosen. */
  board: Count,
  /** Each stays until the organiser's device has given a receipt for it. Oldest first. */
  waiting: v.array(v.union([Submission, Numbered])),
  answer: v.nullable(v.object({ ...Answer.entries, sheet: v.union([Sheet, Uncounted]) })),
});
export type Outbox = v.InferOutput<typeof Outbox>;

export const EMPTY_OUTBOX: Outbox = { board: 0, waiting: [], answer: null };

export const withWaiting = (outbox: Outbox, more: Submission[]): Outbox => ({
  ...outbox,
  waiting: [
    ...outbox.waiting,
    ...more.filter(({ id }) => !outbox.waiting.some((each) => each.id === id)),
  ],
});

/** A phone's own, with what waits in a backup. What has arrived since gets its receipt again. */
export function joinedOutboxes(own: unknown, brought: unknown): unknown {
  const [ours, theirs] = [own, brought].map((each) => v.safeParse(Outbox, each));
  if (!ours.success || !theirs.success) return own ?? brought;
  return withWaiting(ours.output, theirs.output.waiting);
}

export const Listening = v.object({
  isOpen: v.boolean(),
  /** Clashes that were stored here, until they have moved into their event. */
  disputes: v.array(v.object({ phone: Key, board: Count, slip: v.union([Submission, Numbered]) })),
});
export type Listening = v.InferOutput<typeof Listening>;

export const NOT_LISTENING: Listening = { isOpen: false, disputes: [] };
