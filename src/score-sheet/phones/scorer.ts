// The phone's end: it keeps each slip until the organiser's device has given a receipt.
import * as v from 'valibot';
import type { Cell } from '../../../worker/score-sheet/event/event.ts';
import { Count, Revised, SILENT_BEATS } from '../../together/messages.ts';
import { hashOf, type Letter, type Seal } from '../../together/seal.ts';
import { Answer, isSameCell, REVISION, Slip, SLIPS_IN_A_MESSAGE, ToPhone } from './slips.ts';

export const Pad = v.object({
  /** 0 until one is chosen. */
  board: Count,
  serial: Count,
  waiting: v.array(Slip),
  answer: v.nullable(Answer),
});
export type Pad = v.InferOutput<typeof Pad>;

/** A slip before it has a serial. */
type Entry = Omit<Slip, 'serial'>;

export const NEW_PAD: Pad = { board: 0, serial: 0, waiting: [], answer: null };

export interface Ties {
  seal: Pick<Seal, 'host' | 'device'>;
  send(body: object): void;
  /** Changes what is stored, which another window may have changed too, and gives the result. */
  amend(change: (pad: Pad) => Pad): Promise<Pad>;
}

/** Fires `change` when there is something else to show. */
export class Scorer extends EventTarget {
  pad = NEW_PAD;
  isOtherRelease = false;
  readonly #ties: Ties;
  #silence = 0;
  /** Typed, and not yet in the pad. */
  readonly #storing = new Set<Entry>();

  constructor(ties: Ties) {
    super();
    this.#ties = ties;
  }

  get hearsOrganiser(): boolean {
    return this.#silence < SILENT_BEATS;
  }

  /** What this phone last said of a game, if the event does not have that yet. */
  slipFor(cell: Cell): Entry | undefined {
    const { waiting, answer } = this.pad;
    return [...(answer?.sheet.disputed ?? []), ...waiting, ...this.#storing].findLast((slip) =>
      isSameCell(slip.cell, cell),
    );
  }

  async amend(change: (pad: Pad) => Pad = (pad) => pad): Promise<void> {
    this.pad = await this.#ties.amend(change);
    this.dispatchEvent(new Event('change'));
  }

  #ask(): void {
    const { board, waiting, answer } = this.pad;
    const [has, slips] = [hashOf(JSON.stringify(answer)), waiting.slice(0, SLIPS_IN_A_MESSAGE)];
    this.#ties.send({ revision: REVISION, board, has, slips });
  }

  async beat(): Promise<void> {
    this.#silence++;
    await this.amend();
    this.#ask();
  }

  async standAt(board: number): Promise<void> {
    await this.amend((pad) => ({ ...pad, board }));
    this.#ask();
  }

  /** It shows at once, or a quick correction would be made against the score before it. */
  async enter(entry: Entry): Promise<void> {
    this.#storing.add(entry);
    this.dispatchEvent(new Event('change'));
    const kept = this.#ties.amend((pad) => {
      const serial = pad.serial + 1;
      return { ...pad, serial, waiting: [...pad.waiting, { ...entry, serial }] };
    });
    this.pad = await kept.finally(() => this.#storing.delete(entry));
    this.dispatchEvent(new Event('change'));
    this.#ask();
  }

  /** The other boards' phones say nothing that concerns this one. */
  heeds(from: string): boolean {
    return from === this.#ties.seal.host;
  }

  async receive({ from, body }: Letter): Promise<void> {
    const { host, device } = this.#ties.seal;
    if (from !== host || !v.is(Revised, body)) return;
    [this.#silence, this.isOtherRelease] = [0, body.revision !== REVISION];
    const read = v.safeParse(ToPhone, body);
    if (!read.success || read.output.to !== device)
      return void this.dispatchEvent(new Event('change'));
    const { answer } = read.output;
    const before = this.pad.waiting.length;
    await this.amend((pad) => ({
      ...pad,
      waiting: pad.waiting.filter(({ serial }) => serial > answer.taken),
      answer: answer.board === pad.board ? answer : pad.answer,
    }));
    if (before > SLIPS_IN_A_MESSAGE && this.pad.waiting.length < before) this.#ask();
  }
}
