// Keeps the screen with a room's game: a move behind as it is shown, or by a jump when it must.
import { fault, type GameTypes } from '../../worker/contract.ts';
import type { Who } from '../../worker/who.ts';
import { players } from '../results/device.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import type { RulesClient } from '../shell/play/play.ts';
import { notify } from '../shell/ui/notices.ts';
import { LAST_START, type LogStep } from './log.ts';
import type { RoomSeat } from './messages.ts';
import type { Room } from './room.ts';
import { words } from './words.ts';

/** Moves. Further behind than this, the screen jumps. */
const MOST_LAG = 3;
/** ms between two reports of an aim. */
const AIM_PACE = 80;

export interface Showing<Progress> {
  /** For a new game: the usual ones, or these again. */
  freshTerms(like?: unknown): unknown;
  /** Plays on from the session's step, until the signal aborts. */
  show(session: RoomSession<Progress>, signal: AbortSignal): void | Promise<void>;
  /** Stores the game that a step ends, which this device goes past without showing. Says whether there was one that it lacked. */
  keep(step: LogStep<Progress>, session: RoomSession<Progress>): Promise<boolean>;
}

export class RoomSession<Progress> {
  /** The last step that the screen has begun to show. */
  step: LogStep<Progress>;
  readonly room: Room<Progress>;
  /** Says whose turn it is and what is wrong, and opens the room's card. It is told when the screen is ready to play from a step. */
  readonly line: { element: HTMLElement; standAt(step: LogStep<Progress>): void };
  readonly #game: Showing<Progress>;
  readonly #signal: AbortSignal;
  #showing = new AbortController();
  #isActing = false;
  /** Whether the move on its way to the rules is in the log already. */
  #isLogged = false;
  #wake: (() => void) | undefined;
  #theirAim: { aim: unknown; after: string } | undefined;
  #ownAim: { aim: unknown } | undefined;

  constructor(
    room: Room<Progress>,
    game: Showing<Progress>,
    line: RoomSession<Progress>['line'],
    signal: AbortSignal,
  ) {
    [this.room, this.#game, this.line, this.#signal] = [room, game, line, signal];
    this.step = room.log.steps[0];
    signal.addEventListener('abort', () => this.#showing.abort());
    room.addEventListener('change', () => this.#follow(), { signal });
    room.onAim = (aim, after) => {
      this.#theirAim = { aim, after };
      this.#wake?.();
    };
    room.onRematchAsked = (device) => {
      const seat = this.step.seats.find((each) => each.device === device);
      if (seat) notify(words.asksRematch(seat.name));
    };
    this.#jump();
  }

  /** Whether the screen stays on the end of a game that it came past, until `goOn`. */
  isHeld = false;

  goOn(): void {
    this.isHeld = false;
    this.#follow();
  }

  /** Whether this device gives that seat's moves. */
  playsHere({ device, level }: RoomSeat): boolean {
    return level ? this.room.seal.isHost : device === this.room.seal.device;
  }

  /** A person at this device is the player whose name they typed. */
  whoIn({ seats }: LogStep<Progress>): Who[] {
    return seats.map(({ name, level, device }) => {
      if (level) return { kind: 'computer', level, name };
      if (device !== this.room.seal.device) return { kind: 'remote', name };
      const player = players.called(name);
      return player ? players.who(player.id) : { kind: 'guest', name };
    });
  }

  get isOwnTurn(): boolean {
    return this.room.log.moverAfter(this.step) === this.room.seal.device;
  }

  get isWatching(): boolean {
    const { device, isHost } = this.room.seal;
    return !isHost && this.step.seats.every((seat) => seat.device !== device);
  }

  #show(): void {
    this.#showing.abort();
    if (this.#signal.aborted) return;
    this.#showing = new AbortController();
    [this.#isLogged, this.#wake] = [false, undefined];
    this.line.standAt(this.step);
    Promise.resolve(this.#game.show(this, this.#showing.signal)).catch((error: unknown) =>
      showFailureCard(error, this.#signal),
    );
  }

  #jump(): void {
    const { log } = this.room;
    const skipped = log.steps.slice(Math.max(log.placeOf(this.step.hash) - 1, 0), -1);
    this.step = log.steps[log.steps.length - 1];
    for (const step of this.isWatching ? [] : [...skipped, this.step])
      this.#game.keep(step, this).catch((error) => showFailureCard(error, this.#signal));
    this.#show();
  }

  get #next(): LogStep<Progress> | undefined {
    const { log } = this.room;
    return log.placeOf(this.step.hash) ? log.steps.at(this.step.length) : undefined;
  }

  #follow(): void {
    const { log } = this.room;
    if (this.#isActing || log.head === this.step) return;
    const isNear = log.steps.length - this.step.length <= MOST_LAG;
    if (isNear && this.#next?.deed.kind === 'move' && !this.isOwnTurn) this.#wake?.();
    else this.#jump();
  }

  /** The move of another device. Both it and `onAim`'s argument are as that device sent them. */
  awaitMove(stay: AbortSignal, onAim?: (aim: unknown) => void): Promise<unknown> {
    return new Promise((resolve) => {
      this.#wake = () => {
        if (stay.aborted) return;
        const next = this.#next;
        if (next?.deed.kind === 'move') {
          [this.step, this.#isLogged, this.#wake] = [next, true, undefined];
          resolve(next.deed.move);
        } else if (this.#theirAim?.after === this.step.hash) onAim?.(this.#theirAim.aim);
      };
      this.#wake();
    });
  }

  tellAim(aim: unknown): void {
    const isDue = this.#ownAim !== undefined;
    this.#ownAim = { aim };
    if (isDue) return;
    setTimeout(() => {
      if (this.isOwnTurn) this.room.aim(this.step, this.#ownAim?.aim);
      this.#ownAim = undefined;
    }, AIM_PACE);
  }

  /** Rules for the screen's game, by which each move that is made here goes into the log first. */
  logging<G extends GameTypes>(
    rules: RulesClient<G>,
    asTold: (move: G['move']) => unknown,
  ): RulesClient<G> {
    const log = async (move: G['move']): Promise<boolean> => {
      this.#isActing = true;
      const step = await this.room
        .act(this.step, { kind: 'move', move: asTold(move) })
        .catch(() => null);
      [this.#isActing, this.step] = [false, step ?? this.step];
      this.#follow();
      return step !== null;
    };
    return {
      ...rules,
      play: async (state, move) => {
        const isLogged = this.#isLogged;
        this.#isLogged = false;
        return isLogged || (await log(move)) ? rules.play(state, move) : fault('failed');
      },
    };
  }

  /** The next player begins. */
  rematch(): void {
    const { room, step } = this;
    if (!room.seal.isHost) {
      room.askRematch();
      return notify(words.hostRematches);
    }
    if (step.length >= LAST_START) return notify(words.logFull);
    const [first, ...others] = step.seats;
    const terms = this.#game.freshTerms(step.terms);
    room
      .act(step, { kind: 'start', terms, seats: [...others, first] })
      .catch((error) => showFailureCard(error, this.#signal));
  }
}
