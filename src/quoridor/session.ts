import type { Level, Quoridor } from '../../worker/quoridor/types.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { pause } from '../shell/play/pause.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { playMove } from '../shell/play/referee.ts';
import { searcher } from '../shell/play/searcher.ts';
import { askToPersist } from '../shell/storage/store.ts';

const HINT_LEVEL = 3;
/** Seconds. An answer that comes at once is easily missed. */
const SHORTEST_THOUGHT = 0.45;

/** Takes the turns of one game. Changes wait for each other, so none works on a stale position. */
export class Session {
  readonly play: Play<Quoridor>;
  readonly #signal: AbortSignal;
  readonly #onChange: (move: string | null) => void;
  #queue = Promise.resolve();
  /** Aborts when the position is left, and with it all thought about that position. */
  #stay = new AbortController();

  /** `onChange` gets the move, if it was one that led to the new position. */
  constructor(play: Play<Quoridor>, signal: AbortSignal, onChange: (move: string | null) => void) {
    this.play = play;
    this.#signal = signal;
    this.#onChange = onChange;
    signal.addEventListener('abort', () => this.#stay.abort());
  }

  get personsTurn(): boolean {
    const { winner, turn } = this.play.position.state;
    return winner === null && turn !== this.play.options.computer?.player;
  }

  /** How many moves lie between now and a person's last turn. Zero if there was none. */
  get undoable(): number {
    const made = this.play.moves.length;
    const count = this.#isComputers(made - 1) ? 2 : 1;
    return count <= made ? count : 0;
  }

  begin(): void {
    this.#arrive(null);
  }

  move(move: string): void {
    if (!this.personsTurn) return;
    askToPersist();
    this.#apply(move, true, this.#stay.signal);
  }

  undo(): void {
    this.#enqueue(async () => {
      if (this.undoable === 0) return;
      this.#stay.abort();
      await this.play.undo(this.undoable);
      await this.#settle(null, this.play.ownsSave);
    });
  }

  redo(): void {
    this.#enqueue(async () => {
      if (this.play.undone.length === 0) return;
      this.#stay.abort();
      await this.play.redo(this.#isComputers(this.play.moves.length + 1) ? 2 : 1);
      await this.#settle(null, this.play.ownsSave);
    });
  }

  /** Null if the position was left first. */
  hint(): Promise<string | null> {
    return this.#search(HINT_LEVEL, this.#stay.signal);
  }

  #isComputers(moveIndex: number): boolean {
    return moveIndex % 2 === this.play.options.computer?.player;
  }

  #enqueue(change: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(() => (this.#signal.aborted ? undefined : change()))
      .catch((error: unknown) => showFailureCard(error, this.#signal));
  }

  #apply(move: string, keep: boolean, stay: AbortSignal): void {
    this.#enqueue(async () => {
      if (stay.aborted) return;
      // Not `attempt`, which would let the computer's opening move replace the saved game.
      const played = await playMove<Quoridor>('quoridor', this.play.position.state, move);
      if (!played.ok) throw new Error(played.reason);
      this.#stay.abort();
      this.play.adopt(move, played.position);
      await this.#settle(move, keep);
    });
  }

  /** Saves first, so that whatever has been seen survives a reload. */
  async #settle(move: string | null, keep: boolean): Promise<void> {
    if (this.#signal.aborted) return;
    if (keep) await this.play.keep();
    if (keep && this.play.position.state.winner !== null) await this.play.clear();
    if (!this.#signal.aborted) this.#arrive(move);
  }

  #arrive(move: string | null): void {
    this.#stay = new AbortController();
    this.#onChange(move);
    const { computer } = this.play.options;
    const { winner, turn } = this.play.position.state;
    if (winner === null && computer?.player === turn)
      void this.#think(computer.level, this.#stay.signal);
  }

  async #think(level: Level, stay: AbortSignal): Promise<void> {
    const wait = (seconds: number): Promise<void> => playback(seconds, () => {}, pause, stay);
    const [move] = await Promise.all([this.#search(level, stay), wait(SHORTEST_THOUGHT)]);
    if (pause.on) await wait(0);
    if (move) this.#apply(move, this.play.ownsSave, stay);
  }

  async #search(level: Level, stay: AbortSignal): Promise<string | null> {
    const { position, options, moves } = this.play;
    const seed = (options.seed + moves.length) % 2 ** 31;
    const cancel = (): void => searcher.cancel();
    stay.addEventListener('abort', cancel);
    try {
      const move = await searcher.call((api) => api.bestMove(position.state, { level, seed }));
      return stay.aborted ? null : move;
    } catch (error) {
      if (!stay.aborted) showFailureCard(error, this.#signal);
      return null;
    } finally {
      stay.removeEventListener('abort', cancel);
    }
  }
}
