export type Player = 0 | 1;
export type Level = 1 | 2 | 3 | 4;

export interface State {
  turn: Player;
  /** Squares, such as `e1`. */
  pawns: [string, string];
  /** Such as `e3h`, in the order that they were placed. */
  fences: string[];
  fencesLeft: [number, number];
  winner: Player | 'draw' | null;
  /** The positions since the last fence, this one too. No earlier one can come again. */
  seen: string[];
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
export type Ways = [string[], string[]];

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
  /** Null for two people. */
  computer: { player: Player; level: Level } | null;
  seed: number;
  /** For a game on several devices, which is never saved this way. `near` is the side that this one faces. */
  together?: { names: string[]; near: Player };
}

export interface Quoridor {
  options: Options;
  state: State;
  move: string;
  scene: Scene;
  motion: null;
}
