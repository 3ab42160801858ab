// Keeps the solver from a wall that it would never finish. The rules have no clock, so this counts.
import { BEST } from './solver.ts';
import { COURSE_BONUS, STONE_POINTS, type State } from './wall.ts';

/** A wall whose estimate is under this takes seconds at worst. No dealt one comes near it. */
export const SURELY_SOLVED = 3e8;
/** The steps that any other wall is given: many are far easier than their estimate. */
const MOST_STEPS = 60_000;

/** The search would try every course before it found that the stones run out. */
export const lacksStone = ({ width, courseCount, pile }: State): boolean =>
  pile.reduce((sum, stone) => sum + stone, 0) < width * courseCount;

/** How many stones there are of each width that fits, by width. */
function stockOf({ width, pile }: State): number[] {
  const stock = Array<number>(width + 1).fill(0);
  for (const stone of pile) if (stone <= width) stock[stone]++;
  return stock;
}

const mixesOf = (stock: number[]): number => stock.reduce((mixes, count) => mixes * (count + 1), 1);

/** The solver may try every course on every course, for each mix of stones that fills whole ones. */
export function estimate(state: State): number {
  const { width, courseCount } = state;
  const stock = stockOf(state);
  const ways = [1];
  for (let end = 1; end <= width; end++)
    ways.push(ways.reduce((sum, each, from) => (stock[end - from] ? sum + each : sum), 0));
  // Courses that are begun and cannot be closed are tried too.
  const begun = ways.reduce((sum, each) => sum + each);
  const usable = stock.map((count, stone) => Math.min(count, (width * courseCount) / stone));
  return (1 + (mixesOf(usable) * ways[width]) / width) * begun;
}

/** Whether the solver's packed points, and its number for a mix of stones, stay exact. */
function isCountable(state: State): boolean {
  const stones = Math.min(state.pile.length, state.width * state.courseCount);
  const points = stones * STONE_POINTS + Math.min(stones, state.courseCount) * COURSE_BONUS;
  return points < BEST && Number.isSafeInteger(mixesOf(stockOf(state)));
}

function giveUp(): never {
  throw new RangeError(
    'state.pile has too many ways to fill state.width and state.courseCount to be solved.',
  );
}

/**
 * What the solver must call at each step of this wall, if anything.
 * @throws RangeError, now or from a step, for a wall that is too large.
 */
export function stepLimit(state: State): (() => void) | undefined {
  if (!isCountable(state)) giveUp();
  if (estimate(state) < SURELY_SOLVED) return undefined;
  let steps = 0;
  return () => {
    if (++steps > MOST_STEPS) giveUp();
  };
}
