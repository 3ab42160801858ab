import type { Board, Disc } from '../../worker/sjoel/board.ts';
import type { Verdict } from '../../worker/sjoel/types.ts';
import type { Track } from '../../worker/sjoel/physics/track.ts';
import type { Slide } from '../../worker/sjoel/release.ts';
import type { Pen } from '../shell/ui/canvas.ts';
import type { Placing } from '../shell/ui/sound.ts';
import type { HeaderButton } from './drawing/scoreboard.ts';
import type { Bearing, Point } from './input/bearing.ts';

/** cm. */
export const DISC_HEIGHT = 1.3;
/** cm. No disc is held still above this. */
export const HELD_HEIGHT = 4;

export interface ShownDisc extends Disc {
  /** cm above the floor of the board. */
  lift: number;
  verdict: Verdict;
  /** In a stack: the discs under it. */
  level?: number;
  /** Whether it is the top of a stack. */
  tops?: boolean;
}

export interface Aim extends Slide {
  /** Whether its line is drawn as far as the bar. */
  guided: boolean;
}

/** Where a slide goes. Every spot is that of a disc's centre. */
export interface Path {
  /** The slid disc's, from the start to where it stops. */
  way: Disc[];
  /** Where it is as it meets a side rail or a disc, in order. */
  meets: (Disc & { what: 'rail' | 'disc' })[];
  /** The way of each other disc that it sends in. */
  sent: Disc[][];
}

/** Paints a disc's wood, in cm from its centre. The view adds the light, and the marks of a verdict. */
export type Finish = (pen: Pen) => void;

interface Slid {
  /** During a slide: the furthest `x` that the latest disc has reached. */
  slid?: { furthest: number };
  /** During a slide in slow motion: its track, and the seconds of it that have been shown. */
  slow?: { track: Track; time: number; pace: number };
}

/** The board and the hand while discs move. */
export interface Motion extends Slid {
  discs: ShownDisc[];
  /** With any disc that is on the start. */
  hand: number;
  /** The lane of a disc that has been released, and waits on the start for its way to clear. */
  released?: number;
  /** Whether the start is left empty. */
  isReloading?: boolean;
}

/** All that there is to see at one time. */
export interface Moment extends Slid {
  board: Board;
  /** The ways that the trial discs went. */
  traces?: Disc[][];
  /** What is chalked on the wood. */
  paths?: readonly Path[];
  /** That of all the discs, unless they are plain. */
  finish?: Finish;
  /** The rungs of the player whose board it is, if it is a player's. */
  prizes?: number;
  discs: ShownDisc[];
  /** The slide that the waiting disc would make. */
  aim: Aim | null;
  /** The lane that the player stands behind. */
  stance?: number;
  /** Whether the round has no disc left to slide. */
  isHandEmpty?: boolean;
  /** The gate that would complete a set. */
  lit?: number;
}

/** One way of seeing the board. It draws what it is given, and decides nothing. */
export interface Renderer {
  draw(moment: Moment): void;
  /** Loads what only a game in play needs. */
  prepare?(): Promise<void>;
  /** Where a disc of the hand lies, in the board's own measures. Slot 0 is slid last. */
  handSpot(slot: number): Omit<ShownDisc, 'verdict'>;
  /** The waiting disc on screen. */
  waitingDisc(lane: number): Point & { radius: number };
  /** The point of the board under a point of the screen, if there is one. */
  spotAt(point: Point): Disc | null;
  /** Where a disc on the board is on screen. */
  onScreen(spot: Disc): Point;
  bearing: Bearing;
  /** What shows the board, and so is its Tab stop. */
  board: HTMLElement;
  /** The renderer keeps it on the waiting disc, and as wide. It has the class `empty` while there is none. */
  atDisc: HTMLElement;
  /** Each shows the four compartments, and gets their counts. The first is the largest, and the last is read out. */
  farEnds: HTMLElement[];
  placing(at: Disc): Placing;
  /** Its own buttons for the header. */
  buttons?: HeaderButton[];
}
