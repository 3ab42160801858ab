import type { SaveReason } from './save-reasons.ts';

export type { SaveReason };

/** Refusals are values, because Comlink drops the fields of a thrown error. */
export interface Refusal<Reason extends string = string> {
  ok: false;
  reason: Reason;
}

export const refuse = <Reason extends string>(reason: Reason): Refusal<Reason> => ({
  ok: false,
  reason,
});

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

export interface Unreadable extends Refusal<SaveReason> {
  fault: 'dropped' | 'newer' | 'damaged';
}

export interface BadMove extends Refusal {
  /** Which move of a list was refused, counted from 1. */
  number: number;
}

export interface Rules<G extends GameTypes> {
  saveVersion: number;
  /** Raised whenever the same moves could give another result. */
  revision: number;
  /** Save versions that are no longer opened, each with the reason for the player. */
  dropped: Record<number, SaveReason>;
  start(options: G['options']): G['state'];
  play(
    state: G['state'],
    move: G['move'],
  ): { ok: true; state: G['state']; motion: G['motion']; buffers: ArrayBuffer[] } | Refusal;
  scene(state: G['state']): G['scene'];
  restore(save: object): ({ ok: true } & SavedGame<G>) | Refusal<SaveReason>;
}
