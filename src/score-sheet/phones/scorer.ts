// The phone's end: it keeps each score until the organiser's device has given a receipt.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { isSameTarget } from '../../../worker/score-sheet/event/submission.ts';
import type { Submission, Target } from '../../../worker/score-sheet/event/submission.ts';
import { Revised, SILENT_BEATS } from '../../together/messages.ts';
import type { RoomMemory } from '../../together/rooms.ts';
import { hashOf, newKey, type Letter, type Seal } from '../../together/seal.ts';
import { totalOf } from '../typed.ts';
import { withWaiting, type Outbox } from './memory.ts';
import { REVISION, SUBMISSIONS_IN_A_MESSAGE, ToPhone, type Sheet } from './messages.ts';

export interface Dependencies {
  seal: Pick<Seal, 'host' | 'device'>;
  send(body: object): void;
  memory: RoomMemory<Outbox>;
}

/** What a phone shows for one game. */
export interface Shown {
  score: number | null;
  state: 'waiting' | 'disputed' | 'onSheet' | 'lacking';
}

/** 66 bits. */
const ID_LENGTH = 11;
const PATIENT_BEATS = 2;

export class Scorer {
  readonly outbox;
  readonly isOtherRelease = signal(false);
  readonly #uses: Dependencies;
  /** Beats since the organiser was heard, and since the last receipt while something waits. */
  readonly #silence = signal(0);
  readonly #delay = signal(0);
  #changes = 0;

  /** `outbox` is what its memory holds now. */
  constructor(dependencies: Dependencies, outbox: Outbox) {
    this.#uses = dependencies;
    this.outbox = signal(outbox);
  }

  get hearsOrganiser(): boolean {
    return this.#silence.value < SILENT_BEATS;
  }

  /** Whether scores wait for longer than it takes to send them. */
  get isHeldUp(): boolean {
    return this.outbox.value.waiting.length > 0 && this.#delay.value > PATIENT_BEATS;
  }

  /** The chosen board's, as it was last heard. */
  get sheet(): Sheet | null {
    const { board, answer } = this.outbox.value;
    return answer?.board === board ? answer.sheet : null;
  }

  /** What this phone last said of a game, or else what the sheet has. */
  shownAt(cell: Target, score: number | null): Shown {
    const { waiting, answer } = this.outbox.value;
    const isHere = (each: Submission): boolean => isSameTarget(each.cell, cell);
    const own = waiting.findLast(isHere) ?? answer?.sheet.disputed.findLast(isHere);
    if (!own) return { score, state: score === null ? 'lacking' : 'onSheet' };
    return {
      score: own.text ? Number(totalOf(own.text)) : null,
      state: waiting.includes(own) ? 'waiting' : 'disputed',
    };
  }

  /** It holds here at once, or a quick correction would be made against the score before it. */
  #change(to: (outbox: Outbox) => Outbox): Promise<boolean> {
    this.#changes++;
    this.outbox.value = to(this.outbox.value);
    return this.#uses.memory.change(to);
  }

  #ask(): void {
    const { board, waiting, answer } = this.outbox.value;
    const submissions = waiting.slice(0, SUBMISSIONS_IN_A_MESSAGE);
    const has = hashOf(JSON.stringify(answer));
    this.#uses.send({ revision: REVISION, board, has, submissions });
  }

  async beat(): Promise<void> {
    this.#silence.value++;
    this.#delay.value = this.outbox.value.waiting.length && this.#delay.value + 1;
    // Another window of this phone may have entered something.
    const changes = this.#changes;
    const stored = await this.#uses.memory.read().catch(() => null);
    if (stored && changes === this.#changes) this.outbox.value = stored;
    this.#ask();
  }

  async standAt(board: number): Promise<void> {
    const stored = this.#change((outbox) => ({ ...outbox, board }));
    this.#ask();
    await stored;
  }

  /** Says whether this phone has stored it yet. It is sent either way. */
  enter(entry: Omit<Submission, 'id'>): Promise<boolean> {
    const submission = { id: newKey().slice(0, ID_LENGTH), ...entry };
    const stored = this.#change((outbox) => withWaiting(outbox, [submission]));
    this.#ask();
    return stored;
  }

  /** For scores that have a receipt, or that were handed in by other means. */
  forget(ids: string[], answer?: Outbox['answer']): Promise<boolean> {
    return this.#change((outbox) => ({
      ...outbox,
      waiting: outbox.waiting.filter(({ id }) => !ids.includes(id)),
      answer: answer?.board === outbox.board ? answer : outbox.answer,
    }));
  }

  /** The other boards' phones say nothing that concerns this one. */
  heeds(from: string): boolean {
    return from === this.#uses.seal.host;
  }

  async receive({ from, body }: Letter): Promise<void> {
    const { host, device } = this.#uses.seal;
    if (from !== host || !v.is(Revised, body)) return;
    this.#silence.value = 0;
    this.isOtherRelease.value = body.revision !== REVISION;
    const read = v.safeParse(ToPhone, body);
    if (!read.success || read.output.to !== device) return;
    const { received, answer } = read.output;
    const before = this.outbox.value.waiting.length;
    const stored = this.forget(received, answer);
    const left = this.outbox.value.waiting.length;
    if (left < before) this.#delay.value = 0;
    if (left < before && before > SUBMISSIONS_IN_A_MESSAGE) this.#ask();
    await stored;
  }
}
