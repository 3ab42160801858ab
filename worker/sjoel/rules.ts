import { refuse, type Refusal } from '../contract.ts';
import type { Disc } from './board.ts';
import { countIn } from './line.ts';
import { settle } from './physics.ts';
import { readSlide, release, type Slide } from './release.ts';
import { pointsFor } from './score.ts';
import { clearStart } from './start-spot.ts';
import { lay, readDiscs } from './table.ts';
import { tidy } from './tidy.ts';
import { endTrack, startTrack, type Track } from './track.ts';

/** Raise this with any change that moves a disc by a single bit. */
export const REVISION = 1;
export const DISCS = 30;
export const ROUNDS = 3;

export interface State {
  /** From 1. */
  round: number;
  /** The discs still to slide in this round. */
  hand: number;
  /** The discs on the board. */
  discs: Disc[];
  /** The discs that are in, from the player's left. */
  counts: number[];
  score: number;
  over: boolean;
}

export type SlideResult = { ok: true; state: State; track: Track } | Refusal;

/** A new game: an empty board and a full hand. */
export function start(): State {
  return { round: 1, hand: DISCS, discs: [], counts: [0, 0, 0, 0], score: 0, over: false };
}

const isDisc = (disc: Disc): boolean => Number.isFinite(disc?.x) && Number.isFinite(disc.y);

function whyNoSlide(state: State): string | null {
  if (!Array.isArray(state?.discs) || !Number.isInteger(state.round)) {
    return 'The state is not one from start() or slide().';
  }
  if (state.over) return 'The game is over.';
  if (!Number.isInteger(state.hand) || state.hand < 1) return 'The hand holds no disc to slide.';
  if (state.discs.length >= DISCS) return `The board already holds all ${DISCS} discs.`;
  for (const disc of state.discs) if (!isDisc(disc)) return 'A disc has no finite x and y.';
  return null;
}

function setUp(state: State, move: Slide): void {
  lay(clearStart(state.discs, move.lane));
  release(move);
}

/** The state once a slide has left the discs lying so, and where a tidy then put them. */
function judge(before: State, lying: Disc[]): { state: State; places: number[] | null } {
  const counts = countIn(lying);
  const hand = before.hand - 1;
  const out = lying.length - counts[0] - counts[1] - counts[2] - counts[3];
  const over = hand === 0 && (before.round >= ROUNDS || out === 0);
  const state = { round: before.round, hand, discs: lying, counts, score: pointsFor(counts), over };
  if (hand > 0 || over) return { state, places: null };
  const { discs, places } = tidy(lying);
  return { state: { ...state, round: before.round + 1, hand: out, discs }, places };
}

/** Slides the next disc and runs until all is still. The arguments are left as they were. */
export function slide(state: State, asked: Slide): SlideResult {
  const reason = whyNoSlide(state);
  if (reason) return refuse(reason);
  const read = readSlide(asked);
  if (!read.ok) return read;
  setUp(state, read.slide);
  startTrack();
  settle();
  const lying = readDiscs();
  const track = endTrack(state.discs, lying);
  const judged = judge(state, lying);
  track.tidy = judged.places;
  return { ok: true, state: judged.state, track };
}

/** The state that `slide` would give, without the cost of a track. For searches. */
export function trial(state: State, asked: Slide): State | null {
  const read = readSlide(asked);
  if (!read.ok || whyNoSlide(state)) return null;
  setUp(state, read.slide);
  settle();
  return judge(state, readDiscs()).state;
}
