// What each slide was meant to be. Where a disc went cannot tell, as a beginner is often half a gate
// off. So each slide has several readings, which its lane and the board make more or less likely,
// and the hand whose errors explain the whole game best chooses between them.
import { DIAMETER, RADIUS, START_X, WIDTH, type Board } from '../board.ts';
import { ruleSetOf } from '../match-boards.ts';
import { driftOf } from '../physics/lean.ts';
import { TOP_SPEED } from '../physics/step.ts';
import type { Slide } from '../release.ts';
import type { Replayed } from '../review.ts';
import { GATES, isAstray, isInTheWay, neededIn } from './needs.ts';
import { deviationOf, meanOf, medianOf, sumOf } from './sample.ts';

/** A `nudge` goes straight at a loose disc, from a lane that is no gate's. */
type Shot = 'straight' | 'slant' | 'rail' | 'nudge';

export interface Attempt {
  slide: Slide;
  shot: Shot;
  gate: number;
  /** The gates that the board asked for. */
  needed: number[];
  isAstray: boolean;
  /** Whether a disc lay in the straight way to its gate. */
  isBlocked: boolean;
  /** cm to the right of where it was meant to be at the bar, through its lane and through its angle. */
  byLane: number;
  byAngle: number;
}

/** The slides that served a gate when the board asked for it, or passed it over for one that it did not. */
export const choicesAt = (gate: number, attempts: Attempt[]): Attempt[] =>
  attempts.filter((each) => each.needed.includes(gate) && (each.gate === gate || each.isAstray));

interface Reading {
  attempt: Attempt;
  /** How likely it is, before the angle is looked at. */
  odds: number;
}

/** cm. How far a straight slide may well start from its gate's lane. */
const LANE_SPREAD = 1.8;
/** cm at the bar. No hand is taken to be steadier. */
const STEADIEST = 0.6;
/** A slide that fits no reading is a slip, and must not drag the hand along. */
const SLIP = 0.0005;
/** The odds of a slant or a rail shot, where a straight slide from a gate's lane has 1. */
const ASKEW = 0.012;
/** What multiplies those odds. */
const IF = { needed: 3, blocked: 4, laneKept: 5 };
/** cm from a rail. A rail shot starts within this, and a disc's width off it or more. */
const RAIL_ROOM = 14;

/** A bell curve with long tails (Student's, of seven degrees), which takes no `Math.exp`. */
function bell(off: number, spread: number): number {
  const root = 1 / (1 + (off * off) / (7 * spread * spread));
  return root * root * root * root;
}

export const runOf = ({ barFront }: Board): number => barFront - START_X;

export const withinRails = (y: number): number => Math.min(Math.max(y, RADIUS), WIDTH - RADIUS);

/** The lanes from which a straight slide finds each gate, at the power that this player mostly takes. */
export function lanesOf({ steps, end }: Replayed): number[] {
  const { board } = ruleSetOf(end);
  const power = Math.max(medianOf(steps.map(({ slide }) => slide.power)), board.powerWindow.from);
  return board.gateCentres.map((centre) => centre - driftOf(board, power * TOP_SPEED));
}

/** cm to the right that a slide must point, to come off the rail into an outer gate. */
function offRail(board: Board, gate: number, lane: number, drift: number): number {
  const rail = gate === 0 ? RADIUS : WIDTH - RADIUS;
  const lively = gate === 0 ? board.restitution.left : board.restitution.right;
  const mirrored = rail - (board.gateCentres[gate] - rail) / lively;
  // The board leans on after the rail, and then takes the disc the other way in the mirror.
  const after = (mirrored - rail) / (mirrored - lane);
  return mirrored - lane - drift * (1 - after * after * (1 + 1 / lively));
}

function readingsOf(game: Replayed, lanes: number[], hasOneLane: boolean, at: number): Reading[] {
  const { before, slide } = game.steps[at];
  const { board } = ruleSetOf(before);
  const [needed, { lane }, pointed] = [neededIn(before), slide, slide.angle * runOf(board)];
  const drift = board.gateCentres[0] - lanes[0];
  const isKept = at > 0 && Math.abs(lane - game.steps[at - 1].slide.lane) < 0.05;
  const meetsDisc = isInTheWay(before, board, lane, lane + drift);
  return GATES.flatMap((gate) => {
    const centre = board.gateCentres[gate];
    const isBlocked = isInTheWay(before, board, lanes[gate], centre);
    const wish = needed.includes(gate) ? IF.needed : 1;
    const read = (shot: Shot, odds: number, byLane: number, byAngle: number): Reading => ({
      attempt: {
        slide,
        shot,
        gate,
        needed,
        isAstray: isAstray(before, gate),
        isBlocked,
        byLane,
        byAngle,
      },
      odds: odds * wish,
    });
    const beside = lane - withinRails(lanes[gate]);
    // Between the lane that allows for the board's lean, and the one that does not.
    const off = Math.max(Math.abs(lane - centre + drift / 2) - Math.abs(drift / 2), 0);
    const askew = ASKEW * (isBlocked ? IF.blocked : 1) * (isKept ? IF.laneKept : 1);
    const inward = gate === 0 ? lane - RADIUS : gate === 3 ? WIDTH - RADIUS - lane : Infinity;
    return [
      !hasOneLane &&
        off <= DIAMETER &&
        (meetsDisc && off > RADIUS
          ? read('nudge', 0.2, 0, pointed)
          : read('straight', bell(off, LANE_SPREAD), beside, pointed)),
      (hasOneLane || off > RADIUS) &&
        read('slant', hasOneLane ? 1 : askew, 0, pointed - (lanes[gate] - lane)),
      inward >= DIAMETER &&
        inward <= RAIL_ROOM &&
        read('rail', askew, 0, pointed - offRail(board, gate, lane, drift)),
    ].flatMap((reading) => reading || []);
  });
}

/** Its angle's errors, in cm at the bar. */
interface Hand {
  bias: number;
  spread: number;
}

const fitOf = ({ attempt, odds }: Reading, { bias, spread }: Hand): number =>
  (odds * bell(attempt.byAngle - bias, spread)) / spread;

/** One step of expectation and maximisation. */
function refined(all: Reading[][], hand: Hand): Hand {
  let [weight, sum, squares] = [0, 0, 0];
  for (const readings of all) {
    const whole = SLIP + sumOf(readings.map((reading) => fitOf(reading, hand)));
    for (const reading of readings) {
      const [share, { byAngle }] = [fitOf(reading, hand) / whole, reading.attempt];
      weight += share;
      sum += share * byAngle;
      squares += share * byAngle * byAngle;
    }
  }
  if (weight === 0) return hand;
  const bias = sum / weight;
  const variance = Math.max(squares / weight - bias * bias, STEADIEST * STEADIEST);
  return { bias, spread: Math.sqrt(variance) };
}

export function attemptsIn(game: Replayed): Attempt[] {
  const lanes = lanesOf(game);
  const pointed = game.steps.map(({ slide }) => slide.angle * runOf(ruleSetOf(game.end).board));
  const usual = medianOf(game.steps.map(({ slide }) => slide.lane));
  // Whoever hardly moves the disc, and turns a lot, goes for the gates by turning.
  const fromThere = game.steps.filter(({ slide }) => Math.abs(slide.lane - usual) < RADIUS);
  const hasOneLane =
    fromThere.length >= 0.85 * game.steps.length && deviationOf(pointed) > DIAMETER;
  const all = game.steps.map((_, at) => readingsOf(game, lanes, hasOneLane, at));
  // From a steady hand that means its angles, and from one that means none of them.
  const [steady, straight] = [
    { bias: 0, spread: 2 * STEADIEST },
    { bias: meanOf(pointed), spread: Math.max(deviationOf(pointed), STEADIEST) },
  ].map((first) => {
    let hand = first;
    for (let step = 0; step < 12; step++) hand = refined(all, hand);
    return hand;
  });
  const chance = (readings: Reading[], hand: Hand): number =>
    SLIP + sumOf(readings.map((reading) => fitOf(reading, hand)));
  const ratio = all.reduce((by, each) => (by * chance(each, steady)) / chance(each, straight), 1);
  const hand = ratio > 1 ? steady : straight;
  return all.map(
    (readings) =>
      readings.reduce((best, each) => (fitOf(each, hand) > fitOf(best, hand) ? each : best))
        .attempt,
  );
}
