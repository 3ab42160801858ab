// Keeps a device's history in step with a room's log, whatever its screen is showing.
import type { Who } from '../../worker/who.ts';
import { queue } from '../shell/storage/queue.ts';
import type { Log, LogStep } from './log.ts';
import type { RoomSeat } from './messages.ts';

/** A game's history. Each call is safe to make twice. */
export interface History<Progress> {
  /** Whether a game comes to count with that move. */
  isEnd(step: LogStep<Progress>): boolean;
  /** Whether someone at this device finishes their game with it, though that counts only later. */
  isFinish?(step: LogStep<Progress>, who: (seat: RoomSeat) => Who): boolean;
  /** Says whether the history lacked it, and whether it has taken the place of another. */
  keep(
    end: LogStep<Progress>,
    who: (seat: RoomSeat) => Who,
  ): Promise<{ isNew: boolean; hasChanged?: boolean }>;
  /** For an end or a finish that has left the log. Its game stays, but no longer counts in the room's. */
  setApart(end: LogStep<Progress>, who: (seat: RoomSeat) => Who): Promise<unknown>;
}

interface Dependencies {
  who(seat: RoomSeat): Who;
  /** A game that had ended here no longer counts in the room's. */
  onApart(): void;
  failed(error: unknown): void;
}

export class Results<Progress> {
  /** The ends that were new to the history, in the order of the log. */
  readonly #fresh: LogStep<Progress>[] = [];
  readonly #seen = new Set<LogStep<Progress>>();
  readonly #log: Log<Progress>;
  readonly #history: History<Progress>;
  readonly #uses: Dependencies;
  readonly #inTurn = queue();
  #reached: LogStep<Progress> | null = null;

  constructor(log: Log<Progress>, history: History<Progress>, uses: Dependencies) {
    [this.#log, this.#history, this.#uses] = [log, history, uses];
  }

  /** The first that is still owed its card. */
  get unseen(): LogStep<Progress> | undefined {
    return this.#fresh.find((end) => !this.#seen.has(end) && this.#log.placeOf(end.hash));
  }

  see(end: LogStep<Progress>): void {
    this.#seen.add(end);
  }

  /** Settles when all that the log has is filed. */
  file(): Promise<void> {
    return this.#inTurn(async () => {
      while (this.#reached !== this.#log.head) await this.#catchUp().catch(this.#uses.failed);
    });
  }

  async #catchUp(): Promise<void> {
    const [log, history, { who, onApart }] = [this.#log, this.#history, this.#uses];
    const isEnd = (step: LogStep<Progress>): boolean =>
      step.deed.kind === 'move' && history.isEnd(step);
    const dropped: LogStep<Progress>[] = [];
    let shared = this.#reached;
    for (; shared && !log.placeOf(shared.hash); shared = shared.before)
      if (isEnd(shared) || history.isFinish?.(shared, who)) dropped.push(shared);
    const added = log.steps.slice(shared?.length).filter(isEnd);
    this.#reached = log.head;
    for (const end of dropped) await history.setApart(end, who);
    if (dropped.length > 0) onApart();
    for (const end of added) {
      const { isNew, hasChanged } = await history.keep(end, who);
      if (isNew) this.#fresh.push(end);
      if (hasChanged) onApart();
    }
  }
}
