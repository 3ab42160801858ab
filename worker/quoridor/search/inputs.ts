// What the network that judges a position is shown, and how its weights are laid out.
// It always sees the board from the mover's side, so one set of weights serves both players.
import { FENCES, SQUARES } from '../notation.ts';

export const UNITS = 32;
/** Longer ways than this all look alike to the network. */
const LONGEST = 31;
const HANDS = 11;

// Each thing that can be true of a position has a row of weights, one for each unit.
export const FENCE_ROWS = 0;
export const OWN_PAWN_ROWS = FENCE_ROWS + FENCES;
export const OTHER_PAWN_ROWS = OWN_PAWN_ROWS + SQUARES;
const OWN_WAY_ROWS = OTHER_PAWN_ROWS + SQUARES;
const OTHER_WAY_ROWS = OWN_WAY_ROWS + LONGEST + 1;
const HAND_ROWS = OTHER_WAY_ROWS + LONGEST + 1;
export const OUTPUT_ROWS = HAND_ROWS + HANDS * HANDS;
export const ROWS = OUTPUT_ROWS + 16;

export const ownWayRow = (way: number): number => OWN_WAY_ROWS + Math.min(way, LONGEST);
export const otherWayRow = (way: number): number => OTHER_WAY_ROWS + Math.min(way, LONGEST);
export const handsRow = (own: number, other: number): number => HAND_ROWS + HANDS * own + other;

/** None, one or two, three to five, or more: the game changes its nature as the fences run out. */
const STAGE = Int8Array.of(0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3);
export const outputRow = (own: number, other: number): number =>
  OUTPUT_ROWS + 4 * STAGE[own] + STAGE[other];

// Player 1 sees the board turned half round.
export const squareAsSeen = (square: number, player: number): number =>
  player === 0 ? square : SQUARES - 1 - square;
export const fenceAsSeen = (fence: number, player: number): number =>
  player === 0 ? fence : fence ^ 63;
