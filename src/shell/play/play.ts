import type { GameTypes, Opened, Played, Position, Refusal } from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import { playMove, replayGame } from './referee.ts';
import { clearSave, keepSave } from '../storage/saves.ts';
import { askToPersist } from '../storage/store.ts';
import { words } from '../language/words.ts';

/** One game in progress. It only ever holds, and saves, a position between two moves. */
export class Play<G extends GameTypes> {
  readonly game: GameId;
  #save: Opened<G>['save'];
  #scene: G['scene'];
  #begun: boolean;
  #ownsSave = false;
  #undone: G['move'][] = [];
  readonly #kept: boolean;
  /** A move that has been made, but not yet adopted. */
  underWay: G['move'] | null = null;
  /** Called when this game could not be saved over another window's. */
  onClash = (): void => {};

  constructor(game: GameId, { save, scene }: Opened<G>, kept: boolean) {
    this.#kept = kept;
    this.game = game;
    this.#save = save;
    this.#scene = scene;
    this.#begun = save.moves.length > 0;
  }

  /** Whether there is anything to lose, if only a first move that is still under way. */
  get begun(): boolean {
    return this.#begun;
  }

  /** Whether this game has taken the saved one's place. */
  get ownsSave(): boolean {
    return this.#ownsSave;
  }

  /** The moves that were taken back, in the order of play. A new move forgets them. */
  get undone(): readonly G['move'][] {
    return this.#undone;
  }

  get position(): Position<G> {
    return { state: this.#save.state, scene: this.#scene };
  }

  get options(): G['options'] {
    return this.#save.options;
  }

  get moves(): readonly G['move'][] {
    return this.#save.moves;
  }

  /** Asks the rules what a move does. Nothing changes until it is adopted. */
  async attempt(move: G['move']): Promise<Played<G> | Refusal> {
    const played = playMove<G>(this.game, this.#save.state, move);
    // A new game takes the old one's place only now, so a stray tap on Play loses nothing.
    if (!this.#begun) {
      askToPersist();
      void this.keep();
    }
    this.underWay = move;
    const result = await played.catch((): Refusal => ({ ok: false, reason: words.rulesFailed }));
    if (!result.ok) this.underWay = null;
    return result;
  }

  /** Changes what the rules do not read, such as a player's aid. This does not save. */
  amend(options: G['options']): void {
    this.#save = { ...this.#save, options };
  }

  adopt(move: G['move'], { state, scene }: Position<G>): void {
    this.#save = { ...this.#save, state, moves: [...this.moves, move] };
    this.underWay = null;
    this.#undone = [];
    this.#scene = scene;
  }

  /** Like `adopt`, this does not save. No other change may start before it settles. */
  undo(count = 1): Promise<void> {
    return this.#goTo(Math.max(this.moves.length - count, 0));
  }

  redo(count = 1): Promise<void> {
    return this.#goTo(this.moves.length + count);
  }

  async #goTo(length: number): Promise<void> {
    const line = [...this.moves, ...this.#undone];
    const opened = await replayGame<G>(this.game, this.options, line.slice(0, length));
    if (!opened.ok) throw new Error(opened.reason);
    this.#save = opened.save;
    this.#scene = opened.scene;
    this.#undone = line.slice(length);
  }

  /** Puts a position in place that no move led to. */
  setUp({ state, scene }: Position<G>): void {
    this.#save = { ...this.#save, state };
    this.#scene = scene;
  }

  /** This is the saved game. Nothing is written, or a window that only looks would disturb another. */
  own(): void {
    this.#begun = true;
    this.#ownsSave = true;
  }

  /** `overrule` replaces even a save that another window has made since. */
  async keep(overrule = false): Promise<void> {
    this.own();
    if (this.#kept && !(await keepSave(this.#save, overrule))) this.onClash();
  }

  /** The game is over, or given up: there is nothing to continue. */
  async clear(): Promise<void> {
    if (this.#kept) await clearSave(this.#save);
  }
}
