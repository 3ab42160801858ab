import type {
  BadMove,
  GameTypes,
  Opened,
  Played,
  Position,
  Fault,
} from '../../../worker/contract.ts';
import { words } from '../language/words.ts';

export type Attempt<G extends GameTypes> = Played<G> | Fault<'illegal' | 'failed'>;

/** One game's rules, wherever they run. */
export interface RulesClient<G extends GameTypes> {
  /** Never rejects: a move that cannot be worked out is refused. */
  play(state: G['state'], move: G['move']): Promise<Attempt<G>>;
  replay(options: G['options'], moves: G['move'][]): Promise<Opened<G> | BadMove>;
}

/** What another window has done since this one last saved: saved a game in its place, or ended it. */
export type Clash = 'saved' | 'ended';

/** Where a game is saved. */
export interface SaveSlot<G extends GameTypes> {
  /** The id of the player whose game it is. */
  owner: string;
  /** If another window has been there since, it calls `onClash` and writes nothing. Without one, it overrules. */
  keep(save: Opened<G>['save'], onClash?: (clash: Clash) => void): Promise<void>;
  clear(save: Opened<G>['save']): Promise<void>;
}

/** A move that the rules have judged. `options` gives those that go with its position. */
export interface Judged<G extends GameTypes> {
  move: G['move'];
  position: Position<G>;
  options?(before: G['options']): G['options'];
}

type Save<G extends GameTypes> = Opened<G>['save'];

const saveAfter = <G extends GameTypes>(save: Save<G>, judged: Judged<G>): Save<G> => ({
  ...save,
  options: judged.options?.(save.options) ?? save.options,
  state: judged.position.state,
  moves: [...save.moves, judged.move],
});

/** One game in progress. It only ever holds, and saves, a position between two moves. */
export class Play<G extends GameTypes> {
  readonly #rules: RulesClient<G>;
  readonly #saveSlot: SaveSlot<G> | null;
  #save: Save<G>;
  #scene: G['scene'];
  #ownsSave = false;
  #finished = false;
  readonly #onOverrule: (() => void)[] = [];
  /** The moves that are still being shown, oldest first. */
  ahead: Judged<G>[] = [];
  /** Whether those are saved already, so that a reload does not take them back. */
  savesAhead = false;
  /** A move that has been made, but not yet judged. */
  underWay: G['move'] | null = null;
  /** Called as this game takes the saved one's place. */
  onOwn = (): void => {};
  /** Called when this game could not be saved over another window's. */
  onClash: (clash: Clash) => void = () => {};

  /** A game without a `saveSlot` is never saved. */
  constructor({ save, scene }: Opened<G>, rules: RulesClient<G>, saveSlot: SaveSlot<G> | null) {
    this.#save = save;
    this.#scene = scene;
    this.#rules = rules;
    this.#saveSlot = saveSlot;
  }

  /** Whether there is anything to lose, if only a first move that is still under way. */
  get begun(): boolean {
    return this.#ownsSave || this.moves.length > 0;
  }

  /** Whether it was played here, and not only opened. */
  get isOwn(): boolean {
    return this.#ownsSave;
  }

  /** The id of the player whose game it is, if it is one that is saved. */
  get owner(): string | undefined {
    return this.#saveSlot?.owner;
  }

  get position(): Position<G> {
    return { state: this.#save.state, scene: this.#scene };
  }

  get options(): G['options'] {
    return this.#save.options;
  }

  /** The revision of the rules that this game was begun under. */
  get revision(): number {
    return this.#save.rulesRevision;
  }

  get moves(): readonly G['move'][] {
    return this.#save.moves;
  }

  /** The game as the rules have it, which is as it will be once all has been shown. */
  get reached(): Save<G> & { scene: G['scene'] } {
    const scene = this.ahead.at(-1)?.position.scene ?? this.#scene;
    return { ...this.ahead.reduce(saveAfter, this.#save), scene };
  }

  /** Asks the rules what a move does after all earlier ones. Nothing changes by that. */
  async attempt(move: G['move']): Promise<Attempt<G>> {
    this.underWay = move;
    const played = await this.#rules.play(this.reached.state, move);
    if (!played.ok) this.underWay = null;
    return played;
  }

  /** The oldest of the moves ahead has been shown. */
  adopt(): void {
    const judged = this.ahead.shift();
    if (judged) [this.#save, this.#scene] = [saveAfter(this.#save, judged), judged.position.scene];
  }

  /** Changes what the rules do not read, such as a player's aid. */
  amend(options: G['options']): void {
    this.#save = { ...this.#save, options };
  }

  /** Puts a position in place that no move led to. */
  setUp({ state, scene }: Position<G>): void {
    this.#save = { ...this.#save, state };
    this.#scene = scene;
  }

  /** Puts another board of the same game in this one's place. */
  turnTo({ save: { options, state, moves }, scene }: Opened<G>): void {
    this.#save = { ...this.#save, options, state, moves };
    this.#scene = scene;
  }

  /** Goes to where the game stood after so many of `moves`. */
  async goTo(count: number, moves = this.moves): Promise<void> {
    const made = Math.max(count, 0);
    const opened = await this.#rules.replay(this.options, moves.slice(0, made));
    if (!opened.ok) throw new Error(words.moveFaults[opened.code]);
    this.#save = opened.save;
    this.#scene = opened.scene;
    this.#finished = false;
  }

  /** This is the saved game. Nothing is written, or a window that only looks would disturb another. */
  own(): void {
    this.#ownsSave = true;
    this.onOwn();
  }

  /** Takes the saved game's place. Until then, a stray tap on Play has lost nothing. */
  claim(): void {
    if (this.#ownsSave) return;
    this.own();
    void this.save();
  }

  get #kept(): Save<G> {
    return this.savesAhead ? this.ahead.reduce(saveAfter, this.#save) : this.#save;
  }

  /** Does nothing until this is the saved game, or once it is finished. Gives the clash, if there is one. */
  async save(): Promise<Clash | null> {
    if (!this.#ownsSave || this.#finished || !this.#saveSlot) return null;
    let met: Clash | null = null;
    await this.#saveSlot.keep(this.#kept, (clash) => this.onClash((met = clash)));
    return met;
  }

  /** Settles when this game next overrules another window's. */
  untilOverruled(): Promise<void> {
    return new Promise((resolve) => this.#onOverrule.push(resolve));
  }

  /** Puts this game in the place of another window's, even if that leaves nothing to continue. */
  async overrule(): Promise<void> {
    await this.#saveSlot?.keep(this.#kept);
    if (this.#finished) await this.#saveSlot?.clear(this.#save);
    for (const resolve of this.#onOverrule.splice(0)) resolve();
  }

  /** The player has seen the end, so there is nothing to continue. */
  async finish(): Promise<void> {
    this.#finished = true;
    if (this.#ownsSave) await this.#saveSlot?.clear(this.#save);
  }
}
