// Sjoelen's types, as the shell sees them.
import type { Board } from './board.ts';
import type { Match } from './match/match.ts';
import type { Miss } from './miss.ts';
import type { Track } from './physics/track.ts';
import type { Slide } from './release.ts';
import type { Sum } from './score.ts';
import type { State } from './state.ts';

/** A disc `under-bar` has its centre in a gate or beyond, and could be taken for in. */
export type Verdict = 'in' | 'under-bar' | 'out';

export interface Scene {
  /** One for each disc on the board. */
  verdicts: Verdict[];
  sum: Sum;
  rounds: number;
  board: Board;
}

/** What the screen has of a match. The rules may be further. */
export interface Shown {
  /** Whose board it is. */
  seat: number;
  /** Whether the next disc is a trial disc. */
  trying: boolean;
}

/** A save's state and moves are those of the board that is shown. */
export interface Options {
  match: Match;
  shown: Shown;
}

export interface Sjoel {
  options: Options;
  state: State;
  move: Slide;
  scene: Scene;
  motion: Track & { miss: Miss | null };
}
