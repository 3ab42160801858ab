// Keeps the screen with a room's game: a move behind as it is shown, or by a jump when it must.
import type { FunctionComponent } from 'preact';
import { fault, type GameTypes } from '../../worker/contract.ts';
import type { RulesClient } from '../shell/play/play.ts';
import { LAST_START, type LogStep } from './log.ts';
import type { RoomSeat } from './messages.ts';
import { Results, type History } from './results.ts';
import type { Room } from './room.ts';
import { isTakenOver, type Seats } from './seats.ts';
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
  history: History<Progress>;
}

export interface Dependencies<Progress> {
  seats: Seats<Progress>;
  /** Says whose turn it is and what is wrong, and opens the room's card. It is told when the screen is ready to play from a step. */
  line: { View: FunctionComponent; standAt(step: LogStep<Progress>): void };
  isConnected(): boolean;
  notify(text: string): void;
  /** A game that had ended here no longer counts in the room's. */
  onApart(): void;
  failed(error: unknown): void;
}

export class RoomSession<Progress> {
  /** The last step that the screen has begun to show. */
  step: LogStep<Progress>;
  /** Whether the screen stays on the end of a game that the room has gone on from, until `goOn`. */
  isHeld = false;
  readonly room: Room<Progress>;
  readonly seats: Seats<Progress>;
  readonly line: Dependencies<Progress>['line'];
  readonly #uses: Dependencies<Progress>;
  readonly #results: Results<Progress>;
  readonly #game: Showing<Progress>;
  readonly #signal: AbortSignal;
  #showing = new AbortController();
  #isActing = false;
  #isJumping = false;
  /** Whether the move on its way to the rules is in the log already. */
  #isLogged = false;
  #wake: (() => void) | undefined;
  #theirAim: { aim: unknown; after: string } | undefined;
  #ownAim: { aim: unknown } | undefined;

  constructor(
    room: Room<Progress>,
    game: Showing<Progress>,
    uses: Dependencies<Progress>,
    signal: AbortSignal,
  ) {
    [this.room, this.#game, this.#uses, this.#signal] = [room, game, uses, signal];
    [this.seats, this.line] = [uses.seats, uses.line];
    this.#results = new Results(room, game.history, {
      ...uses,
      who: (seat) => uses.seats.who(seat),
    });
    this.step = room.log.steps[0];
    signal.addEventListener('abort', () => this.#showing.abort());
    room.onAim = (aim, after) => {
      this.#theirAim = { aim, after };
      this.#wake?.();
    };
    room.onRematchAsked = (device) => {
      const seat = this.step.seats.find((each) => each.device === device);
      if (seat) uses.notify(words.asksRematch(seat.name));
    };
    void this.#jump();
    room.onChange(() => this.#follow(), signal);
  }

  /** The card of the game that this step ends has been opened. */
  sawResult(): void {
    this.#results.see(this.step);
  }

  /** The screen is still. A move that has been taken from the log and not yet shown does not count for that. */
  arrive(): void {
    this.line.standAt((this.#isLogged && this.step.before) || this.step);
  }

  goOn(): void {
    if (this.isHeld) void this.#jump();
  }

  /** Whether this device gives that seat's moves. */
  playsHere({ device, level }: RoomSeat): boolean {
    return level ? this.room.seal.isHost : device === this.room.seal.device;
  }

  get isOwnTurn(): boolean {
    return this.room.log.moverAfter(this.step) === this.room.seal.device;
  }

  get isWatching(): boolean {
    const { device, isHost } = this.room.seal;
    return !isHost && this.step.seats.every((seat) => seat.device !== device);
  }

  /** A watcher's device keeps no games. */
  async #file(): Promise<void> {
    if (!this.isWatching) await this.#results.file();
  }

  /** To the first result that has had no card here, or else to where the room is. */
  async #jump(): Promise<void> {
    const { log } = this.room;
    this.#showing.abort();
    [this.#isJumping, this.isHeld] = [true, false];
    await this.#file();
    if (this.#signal.aborted) return;
    const { unseen } = this.#results;
    this.step = unseen ?? log.steps[log.steps.length - 1];
    this.isHeld = unseen !== undefined && (unseen !== log.head || log.moverAfter(unseen) !== null);
    [this.#isJumping, this.#isLogged, this.#wake] = [false, false, undefined];
    const { signal } = (this.#showing = new AbortController());
    const { step } = this;
    try {
      await this.#game.show(this, signal);
      // Only now, or the line would give the turn to a board that is not there yet.
      if (!signal.aborted && step === this.step) this.line.standAt(step);
    } catch (error) {
      this.#uses.failed(error);
    }
  }

  get #next(): LogStep<Progress> | undefined {
    const { log } = this.room;
    return log.placeOf(this.step.hash) ? log.steps.at(this.step.length) : undefined;
  }

  #follow(): void {
    const { log } = this.room;
    void this.#file();
    if (this.#isActing || this.#isJumping || log.head === this.step) return;
    if (!this.#next) return void this.#jump();
    if (this.isHeld) return;
    const ahead = log.steps.slice(this.step.length);
    const isNear = ahead.length <= MOST_LAG && ahead.every(({ deed }) => deed.kind === 'move');
    if (isNear && !this.isOwnTurn) this.#wake?.();
    else void this.#jump();
  }

  /** The move of another device. Both it and `onAim`'s argument are as that device sent them. */
  awaitMove(stay: AbortSignal, onAim?: (aim: unknown) => void): Promise<unknown> {
    return new Promise((resolve) => {
      if (stay.aborted) return;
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

  /** The next player begins, and whoever has come back has their seat again. If it has begun already, the screen goes there. */
  rematch(): void {
    const [{ room, step }, { notify, failed, isConnected }] = [this, this.#uses];
    const { host, isHost } = room.seal;
    if (this.isHeld) return this.goOn();
    if (step.length >= LAST_START) return notify(words.logFull);
    if (this.isWatching) return notify(words.notAsked.watching);
    if (!isHost) {
      if (!isConnected()) return notify(words.notAsked.offline);
      room.askRematch();
      return notify(room.isThere(host) ? words.hostRematches : words.notAsked.hostOut);
    }
    const [first, ...others] = step.seats.map((seat) =>
      isTakenOver(seat, host) && room.isThere(seat.device) ? { ...seat, level: null } : seat,
    );
    const terms = this.#game.freshTerms(step.terms);
    room.act(step, { kind: 'start', terms, seats: [...others, first] }).catch(failed);
  }
}
