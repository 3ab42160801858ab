// The organiser's end: it takes each slip once, and keeps aside those that clash with the event.
import * as v from 'valibot';
import type { Fault } from '../../../worker/contract.ts';
import type { BoardSheet } from '../../../worker/score-sheet/event/board-sheet.ts';
import { queue } from '../../shell/storage/queue.ts';
import { Count, Key, SILENT_BEATS } from '../../together/messages.ts';
import { hashOf, type Letter } from '../../together/seal.ts';
import { Answer, FromPhone, isSameCell, REVISION, Slip } from './slips.ts';

const Dispute = v.object({
  phone: Key,
  board: Count,
  slip: Slip,
  code: v.string(),
  values: v.array(v.union([v.string(), v.number()])),
});
export type Dispute = v.InferOutput<typeof Dispute>;

export const Post = v.object({
  isOpen: v.boolean(),
  /** The last serial of each phone. */
  taken: v.record(Key, Count),
  disputes: v.array(Dispute),
});
export type Post = v.InferOutput<typeof Post>;

export const NO_POST: Post = { isOpen: false, taken: {}, disputes: [] };

export interface Ties {
  send(body: object): void;
  /** Changes what is stored, which another window may have changed too, and gives the result. */
  amend(change: (post: Post) => Post): Promise<Post>;
  /** Null if the event is gone. */
  sheet(board: number): Promise<BoardSheet | null>;
  /** Gives why not. */
  enter(slip: Slip): Promise<Fault<string> | null>;
}

/** Past these, slips wait on their phones. */
const MOST_DISPUTES = 100;
const MOST_PHONES = 500;

/** Fires `change` when a dispute or a phone has come or gone. */
export class Office extends EventTarget {
  post = NO_POST;
  readonly #ties: Ties;
  readonly #phones = new Map<string, { board: number; silence: number }>();
  readonly #inTurn = queue();

  constructor(ties: Ties) {
    super();
    this.#ties = ties;
  }

  /** Those at which a phone is connected. */
  get boards(): number[] {
    return [...this.#phones.values()].map(({ board }) => board);
  }

  async amend(change: (post: Post) => Post = (post) => post): Promise<void> {
    this.post = await this.#ties.amend(change);
    this.dispatchEvent(new Event('change'));
  }

  settled({ phone, slip }: Dispute): Promise<void> {
    return this.amend((post) => ({
      ...post,
      disputes: post.disputes.filter(
        (each) => each.phone !== phone || each.slip.serial !== slip.serial,
      ),
    }));
  }

  beat(): void {
    for (const [phone, heard] of this.#phones)
      if (++heard.silence > SILENT_BEATS) this.#phones.delete(phone);
    this.#ties.send({ revision: REVISION });
    this.dispatchEvent(new Event('change'));
  }

  /** Never rejects: a phone asks again at its next beat. */
  async receive({ from, body }: Letter): Promise<void> {
    const read = v.safeParse(FromPhone, body);
    if (!read.success) return;
    const { board, slips, has } = read.output;
    this.#phones.set(from, { board, silence: 0 });
    await this.#inTurn(async () => {
      await this.amend();
      for (const slip of slips) if (!(await this.#take(from, board, slip))) break;
      await this.#answer(from, board, has);
    }).catch(() => {});
  }

  /** Says whether the next may follow. If the page ends before the receipt is kept, the event has that score already. */
  async #take(phone: string, board: number, slip: Slip): Promise<boolean> {
    const { taken, disputes } = this.post;
    if (slip.serial <= (taken[phone] ?? 0)) return true;
    if (disputes.length >= MOST_DISPUTES || Object.keys(taken).length > MOST_PHONES) return false;
    const fault = await this.#ties.enter(slip);
    // A phone that corrects a disputed game has withdrawn what it said before.
    const stands = (each: Dispute): boolean =>
      each.phone !== phone || !isSameCell(each.slip.cell, slip.cell);
    const added = fault ? [{ phone, board, slip, code: fault.code, values: fault.values }] : [];
    await this.amend((post) => ({
      ...post,
      taken: { ...post.taken, [phone]: Math.max(slip.serial, post.taken[phone] ?? 0) },
      disputes: [...post.disputes.filter(stands), ...added],
    }));
    return true;
  }

  async #answer(phone: string, board: number, has: string): Promise<void> {
    const sheet = await this.#ties.sheet(board);
    if (!sheet) return;
    const disputed = this.post.disputes.flatMap((each) => (each.phone === phone ? each.slip : []));
    const taken = this.post.taken[phone] ?? 0;
    const answer = v.parse(Answer, { board, taken, sheet: { ...sheet, disputed } });
    if (hashOf(JSON.stringify(answer)) !== has)
      this.#ties.send({ revision: REVISION, to: phone, answer });
  }
}
