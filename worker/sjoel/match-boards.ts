// The numbered match boards: one set of measures, and a way of running that the number fixes.
import { seeded } from '../random.ts';
import { builtTo, CLASSIC_BOARD, LENGTH, MID_POWER, RADIUS, START_X, type Board } from './board.ts';
import { driftOf } from './physics/lean.ts';
import { TOP_SPEED } from './physics/step.ts';
import { RULE_SETS, type RuleSet, type RuleSetName } from './rule-sets.ts';

/** Raise this with any change that moves a disc on a match board, or judges one, differently by a single bit. */
export const MATCH_REVISION = 1;

const MEASURES = builtTo({
  barFront: 160.6,
  barBack: 162,
  gateWidth: 6,
  gateCentres: [4.55, 14.85, 25.15, 35.45],
  gateCorner: 0.55,
  compartmentWidth: 9.1,
});
/** The waiting disc lies wholly behind it. */
const START_BAR = { near: 15, far: 18 };

/** A share of Classic's friction. */
const PACE = [0.86, 1.14];
/** A dull rail forgives a rail shot more. */
const SIDE_RAIL = [0.32, 0.6];
const BACK_WALL = [0.42, 0.56];
/** cm. Kept off 0.8 and 3, so that every power near the middle stays between those. */
const DRIFT = [1.05, 2.7];

function build(number: number): Board {
  const random = seeded(
    Math.floor(seeded(number)() * 0x7fffffff) ^ Math.floor(number / 0x100000000),
  );
  const within = ([least, most]: number[]): number => least + (most - least) * random();
  const friction = CLASSIC_BOARD.friction * within(PACE);
  const restitution = {
    left: within(SIDE_RAIL),
    right: within(SIDE_RAIL),
    back: within(BACK_WALL),
  };
  const drift = within(DRIFT) * (random() < 0.5 ? -1 : 1);
  const lean = drift / driftOf({ ...MEASURES, friction, lean: 1 }, MID_POWER * TOP_SPEED);

  // From just reaching the line, to just not coming back over it from the back wall.
  const line = MEASURES.barFront + RADIUS;
  const room = LENGTH - RADIUS - line;
  const powerFor = (distance: number): number =>
    Math.min(Math.sqrt(2 * friction * distance) / TOP_SPEED, 1);
  const powerWindow = {
    from: powerFor(line - START_X) + 0.005,
    to: powerFor(line - START_X + room + room / (restitution.back * restitution.back)),
  };
  const leastPower = powerFor(START_BAR.far + RADIUS - START_X) + 0.005;
  const runs = { friction, restitution, lean, drift, powerWindow, leastPower, steersIn: 1 };
  return { ...MEASURES, number, startBar: START_BAR, hasStacks: true, ...runs };
}

export const isBoardNumber = (number: unknown): number is number =>
  Number.isSafeInteger(number) && Number(number) >= 1;

/** A search asks for the same one at each of its slides. */
let last: { rules: RuleSetName; ruleSet: RuleSet } | undefined;

/** The rules as they hold on a game's board. */
export function ruleSetOf({
  rules,
  board,
}: {
  rules: RuleSetName;
  board?: number | null;
}): RuleSet {
  if (!board) return RULE_SETS[rules];
  if (last?.rules !== rules || last.ruleSet.board.number !== board) {
    const { railGap } = RULE_SETS[rules].board;
    const onBoard = {
      board: { ...build(board), ...(railGap && { railGap }) },
      line: MEASURES.barFront,
      setsAside: true,
    };
    last = { rules, ruleSet: { ...RULE_SETS[rules], revision: MATCH_REVISION, ...onBoard } };
  }
  return last.ruleSet;
}
