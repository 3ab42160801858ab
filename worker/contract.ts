/**
 * Why something is refused: the page words the code, and its values go in the gaps. Refusals are
 * values, because Comlink drops the fields of a thrown error.
 */
export interface Fault<Code extends string> {
  ok: false;
  code: Code;
  values: (string | number)[];
}

export const fault = <Code extends string>(
  code: Code,
  ...values: (string | number)[]
): Fault<Code> => ({ ok: false, code, values });

/** The message of an error whose cause the page can put into words. */
export type Failure = 'load' | 'silent' | 'storage';

/** What the package's own functions give instead, in English. The page never shows one. */
export interface Refusal {
  ok: false;
  reason: string;
}

export const refuse = (reason: string): Refusal => ({ ok: false, reason });

export type SaveCode =
  | 'noVersion'
  | 'newerVersion'
  | 'newerRules'
  | 'openBar'
  | 'badField'
  | 'twoRuleSets'
  | 'unearnedBonus'
  | 'discCount'
  | 'noSuchRound'
  | 'wrongEnd'
  | 'wrongScore'
  | 'offBoard'
  | 'inWood'
  | 'overlap'
  | 'badMove'
  | 'otherBoard'
  | 'brokenWall'
  | 'otherWall';

/** The types of one game. All of them survive structured cloning. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  move: unknown;
  /** What the rules say about a state, so that a view never has to judge. */
  scene: unknown;
  /** How a move unfolds, for the page to play back. */
  motion: unknown;
}

export interface Position<G extends GameTypes> {
  state: G['state'];
  scene: G['scene'];
}

export interface Played<G extends GameTypes> {
  ok: true;
  position: Position<G>;
  motion: G['motion'];
}

export interface Save<G extends GameTypes> {
  game: string;
  version: number;
  rulesRevision: number;
  options: G['options'];
  state: G['state'];
  moves: G['move'][];
  savedAt: number;
}

export type SavedGame<G extends GameTypes> = Pick<Save<G>, 'options' | 'state' | 'moves'>;

/** A game that is ready to be played, new or restored. */
export interface Opened<G extends GameTypes> {
  ok: true;
  save: Omit<Save<G>, 'savedAt'>;
  scene: G['scene'];
}

export interface Unreadable extends Fault<SaveCode> {
  kind: 'dropped' | 'newer' | 'damaged';
}

export interface BadMove extends Fault<'illegal'> {
  /** Which move of a list was refused, counted from 1. */
  number: number;
}

export interface Rules<G extends GameTypes> {
  saveVersion: number;
  /** Raised whenever the same moves could give another result. */
  revision(options: G['options']): number;
  /** Save versions that are no longer opened, each with its cause. */
  dropped: Record<number, SaveCode>;
  start(options: G['options']): G['state'];
  play(
    state: G['state'],
    move: G['move'],
  ): { ok: true; state: G['state']; motion: G['motion']; buffers: ArrayBuffer[] } | Refusal;
  scene(state: G['state']): G['scene'];
  restore(save: { version: number }): ({ ok: true } & SavedGame<G>) | Fault<SaveCode>;
}
