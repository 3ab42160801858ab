// Sjoelen's types, as the shell sees them.
import type { Board } from './board.ts';
import type { Level } from './computer/bot.ts';
import type { Aid, Conditions } from './conditions.ts';
import type { LessonId } from './lessons.ts';
import type { Miss } from './miss.ts';
import type { Track } from './physics/track.ts';
import type { Slide } from './release.ts';
import type { RuleSetName } from './rule-sets.ts';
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

export interface Seat {
  name: string;
  /** Null for a person. */
  level: Level | null;
  /** Null for a computer, and for a person who plays with the aid in the settings. */
  aid: Aid | null;
}

/** A seat's game while it is another's turn. */
export interface WaitingBoard extends Pick<Options, 'trials' | 'contest' | 'coached'> {
  moves: Slide[];
  score: number;
  over: boolean;
}

export interface Rotation {
  /** Whose turn it is, from 0. */
  seat: number;
  /** One for each seat. Null for the seat in play, and for one that has not begun. */
  boards: (WaitingBoard | null)[];
  /** Whether the seat has had its turn, and is only still on view. */
  turnOver: boolean;
}

/** A game's place in its match. A solo game is a match of one seat and one game. */
export interface Options {
  rules: RuleSetName;
  /** This game's match board. Null is Classic's. */
  board: number | null;
  /** Whether each game of a series is on the next board. */
  tours: boolean;
  /** The trial discs that this game's player has slid. They change no state. */
  trials: Slide[];
  /** Whether the next disc is a trial disc. */
  trying: boolean;
  /** For the board of the day. `onTime` says that it was begun in time to count for a streak. */
  day: { date: string; onTime: boolean } | null;
  /** On the ladder, from 1. Its computer is that rung's opponent. */
  rung: number | null;
  /** Lessons are never saved. One that is `shown` plays its own solution. */
  lesson?: { id: LessonId; title: string; shown: boolean };
  seats: Seat[];
  /** When the turn passes, if not at the end of a game. */
  turnAbout: 'round' | 'disc' | null;
  /** Null until the first turn of a game that goes turn about is over. */
  rotation: Rotation | null;
  /** For each seat. */
  games: 1 | 2 | 5 | 10;
  /** Whether a disc that is aimed by keys or mouse sways. */
  realHand: boolean;
  /** Names the match, and seeds its computer players. */
  seed: number;
  /** Of the games that are finished. They come in the order of the seats, so without a `rotation` this also says whose game it is. */
  scores: number[];
  /** One for each score. Null for a computer's game, and where it is not known. */
  contests: (Conditions | null)[];
  /** Of this game so far. Null until a person has slid a disc. */
  contest: Conditions | null;
  /** Whether any disc of this game was slid with the coach on. */
  coached: boolean;
  /** Whether a round has ended, and its card has not been shown yet. */
  roundCardDue: boolean;
  /** The score of the link that this game answers. */
  toBeat: number | null;
}

export interface Sjoel {
  options: Options;
  state: State;
  move: Slide;
  scene: Scene;
  motion: Track & { miss: Miss | null };
}
