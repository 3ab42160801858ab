// The organiser's end: a phone gets its receipt from the stored event, and from nothing else.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { boardSheet } from '../../../worker/score-sheet/event/board-sheet.ts';
import { hasReceived, type PhoneSubmission } from '../../../worker/score-sheet/event/scores.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { queue } from '../../shell/storage/queue.ts';
import { SILENT_BEATS } from '../../together/messages.ts';
import type { RoomMemory } from '../../together/rooms.ts';
import { hashOf, type Letter } from '../../together/seal.ts';
import type { EventStore } from '../event-store.ts';
import type { Listening } from './memory.ts';
import { Answer, FromPhone, REVISION } from './messages.ts';

export interface Dependencies {
  /** The event's. */
  key: string;
  events: Pick<EventStore, 'change' | 'at'>;
  send(body: object): void;
}

const MOST_PHONES = 500;

export class ScoreInbox {
  /** Those at which a phone is connected. */
  readonly boards = signal<number[]>([]);
  /** Whether scores wait on a phone because this device could not take them. */
  readonly isHeldUp = signal(false);
  readonly #uses: Dependencies;
  readonly #phones = new Map<string, { board: number; silence: number; isHeldUp: boolean }>();
  /** A phone repeats all that it has to say, so only its last message is worth an answer. */
  readonly #unanswered = new Map<string, FromPhone>();
  readonly #inTurn = queue();

  constructor(dependencies: Dependencies) {
    this.#uses = dependencies;
  }

  #tell(): void {
    const phones = [...this.#phones.values()];
    this.boards.value = phones.map(({ board }) => board);
    this.isHeldUp.value = phones.some(({ isHeldUp }) => isHeldUp);
  }

  beat(): void {
    for (const [phone, heard] of this.#phones)
      if (++heard.silence > SILENT_BEATS) this.#phones.delete(phone);
    this.#uses.send({ revision: REVISION });
    this.#tell();
  }

  /** Never rejects: a phone asks again at its next beat. */
  async receive({ from, body }: Letter): Promise<void> {
    const read = v.safeParse(FromPhone, body);
    const known = this.#phones.get(from);
    if (!read.success || (!known && this.#phones.size >= MOST_PHONES)) return;
    this.#phones.set(from, { isHeldUp: false, ...known, board: read.output.board, silence: 0 });
    this.#unanswered.set(from, read.output);
    await this.#inTurn(() => this.#answer(from)).catch(() => {});
    this.#tell();
  }

  /** Stores those that the event lacks, and gives it as it is then. Null if it is removed or unreadable. */
  async #take(submissions: PhoneSubmission[]): Promise<ClubEvent | null> {
    const { key, events } = this.#uses;
    const event = events.at(key);
    if (!event || submissions.every(({ id }) => hasReceived(event, id))) return event;
    await events.change({ kind: 'edit', key, edit: { kind: 'submit', submissions } }, null);
    return events.at(key);
  }

  async #answer(phone: string): Promise<void> {
    const message = this.#unanswered.get(phone);
    if (!message) return;
    this.#unanswered.delete(phone);
    const { board, submissions, has } = message;
    const event = await this.#take(submissions.map((each) => ({ ...each, phone, board })));
    if (!event) return;
    const received = submissions.map(({ id }) => id).filter((id) => hasReceived(event, id));
    const heard = this.#phones.get(phone);
    if (heard) heard.isHeldUp = received.length < submissions.length;
    const answer = v.parse(Answer, { board, sheet: boardSheet(event, board, phone) });
    if (received.length > 0 || hashOf(JSON.stringify(answer)) !== has)
      this.#uses.send({ revision: REVISION, to: phone, received, answer });
  }

  /** Moves the clashes that a room has kept into the event. */
  async adopt(memory: RoomMemory<Listening>): Promise<void> {
    const { disputes } = await memory.read();
    if (disputes.length === 0) return;
    const event = await this.#take(disputes.map(({ slip, ...from }) => ({ ...slip, ...from })));
    if (!event) return;
    await memory.change((was) => ({
      ...was,
      disputes: was.disputes.filter(({ slip }) => !hasReceived(event, slip.id)),
    }));
  }
}
