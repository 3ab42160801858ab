// Keeps a device's history in step with a room's log, whatever its screen is showing.
import type { Who } from '../../worker/who.ts';
import { queue } from '../shell/storage/queue.ts';
import type { LogStep } from './log.ts';
import type { RoomSeat } from './messages.ts';
import type { Room } from './room.ts';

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
  readonly #room: Room<Progress>;
  /** A card may open before its game is filed. */
  readonly #seen = new Set<LogStep<Progress>>();
  readonly #history: History<Progress>;
  readonly #uses: Dependencies;
  readonly #inTurn = queue();
  #reached: LogStep<Progress> | null = null;

  constructor(room: Room<Progress>, history: History<Progress>, uses: Dependencies) {
    [this.#room, this.#history, this.#uses] = [room, history, uses];
  }

  /** The first that is still owed its card. */
  get unseen(): LogStep<Progress> | undefined {
    return this.#room.log.steps.find(({ hash }) => this.#room.unseen.has(hash));
  }

  see(end: LogStep<Progress>): void {
    this.#seen.add(end);
    if (this.#room.unseen.delete(end.hash)) void this.#room.remember();
  }

  /** Settles when all that the log has is filed. */
  file(): Promise<void> {
    return this.#inTurn(async () => {
      while (this.#reached !== this.#room.log.head) await this.#catchUp().catch(this.#uses.failed);
    });
  }

  async #catchUp(): Promise<void> {
    const [log, history, { who, onApart }] = [this.#room.log, this.#history, this.#uses];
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
      if (isNew && !this.#seen.has(end)) {
        this.#room.unseen.add(end.hash);
        await this.#room.remember();
      }
      if (hasChanged) onApart();
    }
  }
}
