import type { FunctionComponent } from 'preact';
import type { Level, Player, Quoridor } from '../../worker/quoridor/types.ts';
import { device } from '../results/device.ts';
import { showFailureCard } from '../shell/cards/failure.tsx';
import { MoveLoop } from '../shell/play/move-loop.ts';
import { pause } from '../shell/play/pause.ts';
import type { Play } from '../shell/play/play.ts';
import { playback } from '../shell/play/playback.ts';
import { searcher } from '../shell/play/searcher.ts';
import { Person, type Mover } from '../shell/play/mover.ts';
import { notify } from '../shell/ui/notices.tsx';
import { resumeClock, runClock } from './clock.ts';
import { levelOf, outOfTime, winnerOf } from './players.ts';
import { identified, recordGame } from './record.ts';

const HINT_LEVEL = 3;
/** Seconds. An answer that comes at once is easily missed. */
const SHORTEST_THOUGHT = 0.45;

/** The other devices, in a game that is played together. */
export interface Company {
  /** Null is a person on this device, and a level a computer on it. */
  playerOf(side: Player): Level | Mover<Quoridor> | null;
  /** The screen has come to the latest move that it was given. */
  arrive(): void;
  sawResult(): void;
  /** What leads to the room's next game. */
  again: { label: string; run(): void };
  /** What the room says. */
  Line: FunctionComponent;
}

interface Onlooker {
  /** With the move, if it was one that led to the new position. */
  arrive(move: string | null): void;
  /** The position is the same, but the clock has moved on. */
  draw(): void;
}

/** One game of Quoridor in the move loop: its seats, its clock, and how far an undo goes. */
export class Session {
  readonly play: Play<Quoridor>;
  /** While the top level thinks: makes it move with what it has. */
  hurry: (() => void) | null = null;
  readonly #signal: AbortSignal;
  readonly #person = new Person<Quoridor>();
  readonly #loop: MoveLoop<Quoridor>;
  readonly #onlooker: Onlooker;
  readonly #company: Company | undefined;

  constructor(play: Play<Quoridor>, signal: AbortSignal, onlooker: Onlooker, company?: Company) {
    [this.play, this.#signal, this.#onlooker, this.#company] = [play, signal, onlooker, company];
    this.#loop = new MoveLoop(
      play,
      {
        seat: () => this.#seat(),
        present: async () => this.#setUndone([]),
        // The final card comes at once, so the end is seen as soon as it is there.
        settle: () => this.#finishIfOver(),
        still: (step) => {
          this.#startClock();
          onlooker.arrive(step?.move ?? null);
        },
        refused: notify,
        failed: (error) => showFailureCard(error, signal),
      },
      signal,
    );
  }

  get personsTurn(): boolean {
    return this.#seat() === this.#person;
  }

  /** Whether a person has moved, and the game was not lost on time. */
  get canUndo(): boolean {
    const { moves, options, position } = this.play;
    const firstPerson = position.state.pawns.findIndex((_, player) => !levelOf(player, options));
    const isOpen = !this.#company && outOfTime(options) === null;
    return isOpen && firstPerson >= 0 && moves.length > firstPerson;
  }

  get undone(): string[] {
    return this.play.options.undone ?? [];
  }

  begin(): void {
    this.play.amend(identified(this.play.options, this.play.moves));
    resumeClock(this.play);
    void this.#finishIfOver();
    this.#loop.begin();
  }

  move(move: string): void {
    this.#person.give(move);
  }

  undo(): void {
    if (this.canUndo) this.#toPersonsTurn(-1);
  }

  redo(): void {
    this.#toPersonsTurn(1);
  }

  /** Goes to the position after these moves, which need not be the game's. */
  goTo(moves: string[]): void {
    this.#loop.change(() => this.play.goTo(moves.length, moves));
  }

  /** Null if the position was left first. */
  hint(): Promise<string | null> {
    return this.#search(HINT_LEVEL, this.#loop.stay);
  }

  #setUndone(undone: string[]): void {
    const { undone: _, ...options } = this.play.options;
    this.play.amend(undone.length > 0 ? { ...options, undone } : options);
  }

  async #finishIfOver(): Promise<void> {
    const { play } = this;
    if (winnerOf(play.position.state, play.options) === null) return;
    await recordGame(device, play);
    await play.finish();
  }

  #toPersonsTurn(by: 1 | -1): void {
    const { play } = this;
    this.#loop.change(async () => {
      const all = [...play.moves, ...this.undone];
      for (let count = play.moves.length + by; count >= 0 && count <= all.length; count += by) {
        await play.goTo(count, all);
        this.#setUndone(all.slice(count));
        if (this.personsTurn) break;
      }
      await this.#finishIfOver();
    });
  }

  /** It starts with the game's first move. */
  #startClock(): void {
    const { play } = this;
    if (!play.options.clock || !this.personsTurn || play.moves.length === 0) return;
    runClock(play, this.#loop.stay, {
      onTick: () => this.#onlooker.draw(),
      onOut: () => this.#loop.change(() => this.#finishIfOver()),
    });
  }

  #seat(): Mover<Quoridor> | null {
    const { options, position } = this.play;
    if (winnerOf(position.state, options) !== null) return null;
    const { turn } = position.state;
    const who = this.#company ? this.#company.playerOf(turn) : levelOf(turn, options);
    if (typeof who !== 'number') return who ?? this.#person;
    return { isPerson: false, takeTurn: (give, stay) => this.#think(who, give, stay) };
  }

  async #think(level: Level, give: (move: string) => void, stay: AbortSignal): Promise<void> {
    const wait = (seconds: number): Promise<void> => playback(seconds, () => {}, pause, stay);
    const thought = level === 4 ? this.#ponder(stay) : this.#search(level, stay);
    const [move] = await Promise.all([thought, wait(SHORTEST_THOUGHT)]);
    if (pause.on) await wait(0);
    if (move) give(move);
  }

  /** A search cannot be asked how far it has come, so a quick one goes first. */
  async #ponder(stay: AbortSignal): Promise<string | null> {
    const thinking = new AbortController();
    const stop = (): void => {
      this.hurry = this.hurry === stop ? null : this.hurry;
      thinking.abort();
    };
    stay.addEventListener('abort', stop);
    this.hurry = stop;
    const quick = await this.#search(3, stay);
    return quick && !thinking.signal.aborted
      ? ((await this.#search(4, thinking.signal)) ?? quick)
      : quick;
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
