// The slides that a computer thinks of. It knows the board, as a player does after the trial discs.
import { CLASSIC_BOARD, RADIUS, START_X, WIDTH, type Board } from '../board.ts';
import { lineTo } from '../match/line-up.ts';
import { driftOf } from '../physics/lean.ts';
import { TOP_SPEED } from '../physics/step.ts';
import type { Slide } from '../release.ts';

export interface Plan {
  /** The compartment that it goes for. */
  compartment: number;
  slide: Slide;
}

export interface Repertoire {
  /** As on Classic's wood, the favourite first. */
  powers?: number[];
  /** Whether it thinks of coming in from the side, around a disc that is in the way. */
  slants: boolean;
  /** Whether it goes for the 2 and the 1 off the rail, and only so. */
  rails?: boolean;
}

const POWERS = [0.76, 0.71, 0.83, 0.92];
const SLANT_POWER = 0.8;
/** cm from the gate's own lane. */
const SLANTS = [-16, -8, 8, 16];
/** cm from the rail, at the start of a rail shot. */
const RAIL_LANE = 9;

/** The power that goes as far on this board as that one does on Classic's. */
const paced = (power: number, { friction }: Board): number =>
  Math.min(power * Math.sqrt(friction / CLASSIC_BOARD.friction), 1);

/** From `aside` cm beside the lane that would need no angle, or as near to that as the rails allow. */
export function lineUp(board: Board, gate: number, power: number, aside = 0): Slide {
  const target = board.gateCentres[gate] - driftOf(board, power * TOP_SPEED);
  return { ...lineTo(target, board, aside), power };
}

/** Into the 2 or the 1, off the rail beside it. */
export function offTheRail(board: Board, gate: number, power: number): Slide {
  const side = gate === 0 ? -1 : 1;
  const rail = WIDTH / 2 + side * (WIDTH / 2 - RADIUS);
  const lane = rail - side * RAIL_LANE;
  const lively = gate === 0 ? board.restitution.left : board.restitution.right;
  const back = Math.abs(board.gateCentres[gate] - rail);
  const drift = side * driftOf(board, power * TOP_SPEED);
  const length = board.barFront - START_X;
  // Outward from the lane: the drift grows as the square of the way, and the rail gives back a share.
  const ends = (met: number): number => {
    const slope = RAIL_LANE / met - drift * met;
    return (
      RAIL_LANE - lively * (slope + 2 * drift * met) * (1 - met) + drift * (1 - met) * (1 - met)
    );
  };
  let [early, late] = [0.2, 1];
  for (let halved = 0; halved < 12; halved++) {
    const met = (early + late) / 2;
    if (ends(met) < RAIL_LANE - back) early = met;
    else late = met;
  }
  return { lane, angle: (side * (RAIL_LANE / early - drift * early)) / length, power };
}

export function candidates(board: Board, repertoire: Repertoire, first: number): Plan[] {
  const { powers = POWERS, slants, rails } = repertoire;
  return board.gateCentres.flatMap((_, turn) => {
    const compartment = (first + turn) % 4;
    const gate = board.gateCentres[compartment];
    const aim = rails && compartment % 3 === 0 ? offTheRail : lineUp;
    const slanted = (slants ? SLANTS : [])
      .filter((by) => gate + by > RADIUS && gate + by < WIDTH - RADIUS)
      .map((by) => lineUp(board, compartment, paced(SLANT_POWER, board), by));
    const straight = powers.map((power) => aim(board, compartment, paced(power, board)));
    return [...straight, ...slanted].map((slide) => ({ compartment, slide }));
  });
}
