// A lesson is a position as the mover sees it, and the mover's chance of winning. Each is a few
// bytes, since a run holds about a million of them.
import { fenceOf, squareOf } from '../notation.ts';
import { pathLength } from '../rules.ts';
import { fenceAsSeen, squareAsSeen } from '../search/inputs.ts';
import type { Player, State } from '../types.ts';

// Where each part lies in a lesson.
export const CHANCE = 0;
export const OWN_PAWN = 1;
export const OTHER_PAWN = 2;
export const OWN_WAY = 3;
export const OTHER_WAY = 4;
export const OWN_HAND = 5;
export const OTHER_HAND = 6;
export const FIRST_FENCE = 7;
export const LESSON = FIRST_FENCE + 20;

/** A chance of 1, as a byte. */
export const CERTAIN = 255;
/** Fills the places of the fences that are still in hand. */
export const NONE = 255;

export function lessonOf(state: State, chance: number): Uint8Array {
  const sides: Player[] = state.turn === 0 ? [0, 1] : [1, 0];
  const lesson = new Uint8Array(LESSON).fill(NONE);
  lesson.set([
    Math.round(CERTAIN * chance),
    ...sides.map((side) => squareAsSeen(squareOf(state.pawns[side]), state.turn)),
    ...sides.map((side) => pathLength(state, side)),
    ...sides.map((side) => state.fencesLeft[side]),
    ...state.fences.map((fence) => fenceAsSeen(fenceOf(fence), state.turn)),
  ]);
  return lesson;
}
