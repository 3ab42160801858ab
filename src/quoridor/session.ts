import type { Level, Player, Quoridor } from '../../worker/quoridor/types.ts';
import { showFailureCard } from '../shell/cards/failure.ts';
import { Line } from '../shell/play/line.ts';
import { pause } from '../shell/play/pause.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { searcher } from '../shell/play/searcher.ts';
import { Person, type Seat } from '../shell/play/seat.ts';
import { notify } from '../shell/ui/notices.ts';

const HINT_LEVEL = 3;
/** Seconds. An answer that comes at once is easily missed. */
const SHORTEST_THOUGHT = 0.45;

/** The other devices, in a game that is played together. */
export interface Company {
  /** Null is a person on this device, and a level a computer on it. */
  playerOf(side: Player): Level | Seat<Quoridor> | null;
  showTurn(isOwnTurn: boolean): void;
}

/** One game of Quoridor on the line: its seats, and how far an undo goes. */
export class Session {
  readonly play: Play<Quoridor>;
  readonly #signal: AbortSignal;
  readonly #person = new Person<Quoridor>();
  readonly #line: Line<Quoridor>;
  readonly #company: Company | undefined;

  /** `onChange` gets the move, if it was one that led to the new position. */
  constructor(
    play: Play<Quoridor>,
    signal: AbortSignal,
    onChange: (move: string | null) => void,
    company?: Company,
  ) {
    this.#company = company;
    this.play = play;
    this.#signal = signal;
    this.#line = new Line(
      play,
      {
        seat: () => this.#seat(),
        // The final card comes at once, so the end is seen as soon as it is there.
        settle: async () => (play.position.state.winner === null ? undefined : play.finish()),
        still: (step) => onChange(step?.move ?? null),
        refused: notify,
        failed: (error) => showFailureCard(error, signal),
      },
      signal,
    );
  }

  get personsTurn(): boolean {
    return this.#seat() === this.#person;
  }

  /** How many moves lie between now and a person's last turn. Zero if there was none. */
  get undoable(): number {
    const made = this.play.moves.length;
    const count = this.#isComputers(made - 1) ? 2 : 1;
    return count <= made && !this.#company ? count : 0;
  }

  begin(): void {
    if (this.play.position.state.winner !== null) void this.play.finish();
    this.#line.begin();
  }

  move(move: string): void {
    this.#person.give(move);
  }

  undo(): void {
    if (this.undoable > 0) this.#goTo((made) => made - this.undoable);
  }

  redo(): void {
    if (this.play.undone.length > 0)
      this.#goTo((made) => made + (this.#isComputers(made + 1) ? 2 : 1));
  }

  /** Null if the position was left first. */
  hint(): Promise<string | null> {
    return this.#search(HINT_LEVEL, this.#line.stay);
  }

  #goTo(count: (made: number) => number): void {
    const { play } = this;
    this.#line.change(async () => {
      await play.goTo(count(play.moves.length));
      if (play.position.state.winner !== null) await play.finish();
    });
  }

  #isComputers(moveIndex: number): boolean {
    return moveIndex % 2 === this.play.options.computer?.player;
  }

  #seat(): Seat<Quoridor> | null {
    const { computer } = this.play.options;
    const { winner, turn } = this.play.position.state;
    if (winner !== null) return null;
    const who = computer?.player === turn ? computer.level : this.#company?.playerOf(turn);
    if (typeof who !== 'number') return who ?? this.#person;
    return { isPerson: false, takeTurn: (give, stay) => this.#think(who, give, stay) };
  }

  async #think(level: Level, give: (move: string) => void, stay: AbortSignal): Promise<void> {
    const wait = (seconds: number): Promise<void> => playback(seconds, () => {}, pause, stay);
    const [move] = await Promise.all([this.#search(level, stay), wait(SHORTEST_THOUGHT)]);
    if (pause.on) await wait(0);
    if (move) give(move);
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
