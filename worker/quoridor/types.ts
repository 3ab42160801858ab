/** In the order of play. Two start on e1 and e9, and four on e1, a5, e9 and i5. */
export type Player = 0 | 1 | 2 | 3;
/** Whether rank 1 or rank 9 is at the bottom. */
export type Side = 0 | 1;
export type Level = 1 | 2 | 3 | 4;

export interface State {
  turn: Player;
  /** Squares, such as `e1`. */
  pawns: string[];
  /** Such as `e3h`, in the order that they were placed. */
  fences: string[];
  fencesLeft: number[];
  winner: Player | 'draw' | null;
  /** The positions since the last fence, this one too. No earlier one can come again. */
  seen: string[];
}

export interface StateOfTwo extends State {
  turn: 0 | 1;
  pawns: [string, string];
  fencesLeft: [number, number];
  winner: 0 | 1 | 'draw' | null;
}

export interface Analysis {
  best: string;
  /** The mover's, from 0 to 1. A draw is a half. */
  chance: number;
  /** The best move, and what is expected to follow. */
  line: string[];
}

export interface FenceRefusal {
  ok: false;
  rule: 1 | 4 | 5;
  reason: string;
  /** For rule 5: the players who would have no way. */
  shutIn?: Player[];
}

export type FenceVerdict = { ok: true; pathDifference: number } | FenceRefusal;

/** A shortest way for each player, from the pawn's own square to the goal row. */
export type Ways = string[][];

export interface Scene {
  /** The squares that the mover may step to. */
  steps: string[];
  /** The verdict on each of the 128 fences. */
  fences: Record<string, FenceVerdict>;
  ways: Ways;
  /** The ways after each fence that is allowed. */
  waysWith: Record<string, Ways | undefined>;
}

export interface Options {
  /** Null for two people, and for four seats. */
  computer: { player: 0 | 1; level: Level } | null;
  /** For a game of four: each seat's level, or null for a person. */
  seats?: (Level | null)[];
  /** For a game of two against the clock: the ms that each has left. A computer's does not run. 0 minutes is a clock that is not known. */
  clock?: { minutes: number; left: number[] };
  /** The moves that were taken back, and can be made again. */
  undone?: string[];
  seed: number;
  /** Tells it from the other games with its seed, which a link or a pasted list shares. */
  id?: number;
  /** The link of where a game without an id stood before its undo. If that was an end, it has counted. */
  firstEnd?: string;
  /** For a game on several devices, which is never saved this way. `near` is the side that this one faces. */
  together?: { names: string[]; near: Side };
}

export interface Quoridor {
  options: Options;
  state: State;
  move: string;
  scene: Scene;
  motion: null;
}
