// Deals puzzles. Links name a puzzle by seed and level alone, so nothing here may ever change what
// a seed gives: a new way of dealing needs a new level.
import { seeded, type Random } from '../random.ts';
import { mustBe } from '../wording.ts';
import { place } from './rules.ts';
import { finalScores } from './solver.ts';
import { bare, faultAt, unlaid, type Joints, type Level, type Puzzle, type State } from './wall.ts';

type Range = [least: number, most: number];

interface Recipe {
  width: Range;
  courses: Range;
  stones: Range;
  shortUnder: number;
  /** How many of PLANNER_TRIES a player wins who looks ahead within one course only. */
  plannerWins: Range;
}

const PLANNER_TRIES = 20;
const FEWEST_WIDTHS = 4;
/** Stands for a stone's width once it is in the wall. */
const LAID = 0;

const RECIPES: Record<Level, Recipe> = {
  easy: {
    width: [9, 13],
    courses: [4, 5],
    stones: [2, 6],
    shortUnder: 3,
    plannerWins: [11, 17],
  },
  medium: {
    width: [12, 16],
    courses: [6, 6],
    stones: [3, 8],
    shortUnder: 5,
    plannerWins: [4, 8],
  },
  hard: {
    width: [13, 17],
    courses: [7, 8],
    stones: [3, 8],
    shortUnder: 5,
    plannerWins: [0, 0],
  },
};

const between = ([least, most]: Range, random: Random): number =>
  least + Math.floor(random() * (most - least + 1));

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const mixed = [...items];
  for (let last = mixed.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const held = mixed[last];
    mixed[last] = mixed[other];
    mixed[other] = held;
  }
  return mixed;
}

/** Each quarry is rich in some widths and poor in others, or piles would be much alike. */
function quarried([least, most]: Range, count: number, random: Random): number[] {
  const seams: number[] = [];
  for (let width = least; width <= most; width++) {
    for (let share = 1 << between([0, 3], random); share > 0; share--) seams.push(width);
  }
  const stones: number[] = [];
  while (stones.length < count) stones.push(seams[Math.floor(random() * seams.length)]);
  return stones;
}

/** Lays the first course that these stones can make, and gives its joints, or null if none can. */
function layCourse(stones: number[], width: number, below: Joints, reach: number): Joints | null {
  let tried = 1 << LAID;
  for (let index = 0; index < stones.length; index++) {
    const stone = stones[index];
    const end = reach + stone;
    if (tried & (1 << stone)) continue;
    tried |= 1 << stone;
    if (faultAt(end, width, below)) continue;
    stones[index] = LAID;
    const rest = end === width ? 0 : layCourse(stones, width, below, end);
    if (rest !== null) return rest | (1 << end);
    stones[index] = stone;
  }
  return null;
}

/** Raises a wall course by course, never looking further. Gives its stones, or null if it sticks. */
export function raise({ width, courseCount, pile }: Puzzle, random: Random): number[] | null {
  const order = shuffled(pile, random);
  const left = order.slice();
  let below: Joints | null = 0;
  for (let raised = 0; raised < courseCount && below !== null; raised++)
    below = layCourse(left, width, below, 0);
  return below === null ? null : order.filter((_, index) => left[index] === LAID);
}

function widestWins(puzzle: Puzzle): boolean {
  let state = bare(puzzle);
  while (state.status === 'building') {
    for (const stone of unlaid(state).toSorted((a, b) => puzzle.pile[b] - puzzle.pile[a])) {
      const placed = place(state, stone);
      if (!placed.ok) continue;
      state = placed.state;
      break;
    }
  }
  return state.status === 'won';
}

function isPuzzle(puzzle: Puzzle, [least, most]: Range, random: Random): boolean {
  let wins = 0;
  for (let tried = 0; tried < PLANNER_TRIES && wins <= most; tried++)
    if (raise(puzzle, random)) wins++;
  if (wins < least || wins > most || widestWins(puzzle)) return false;
  const scores = finalScores(bare(puzzle));
  return scores !== null && scores.best > scores.worst;
}

/**
 * A puzzle that can always be won. It depends on the seed and the level alone.
 * @throws RangeError for a seed that is not a whole number, or an unknown level.
 */
export function start(seed: number, level: Level = 'easy'): State {
  if (!Number.isSafeInteger(seed)) throw new RangeError(mustBe('The seed', 'a whole number', seed));
  if (typeof level !== 'string' || !Object.hasOwn(RECIPES, level))
    throw new RangeError(mustBe('The level', 'easy, medium or hard', level));
  const { courses, shortUnder, stones, ...recipe } = RECIPES[level];
  // Hashed first, because neighbouring seeds would otherwise share a stretch of one sequence.
  const random = seeded(seeded(seed)() * 0x100000000 + Math.floor(seed / 0x100000000));
  for (;;) {
    const courseCount = between(courses, random);
    const width = between(recipe.width, random);
    // A valid wall is raised from a quarry with more than enough, and its stones are the pile.
    const quarry = quarried(stones, 5 * courseCount, random);
    const cut = raise({ width, courseCount, shortUnder, pile: quarry }, random);
    if (!cut || new Set(cut).size < FEWEST_WIDTHS) continue;
    const pile = shuffled([...cut, between(stones, random)], random);
    const puzzle = { width, courseCount, shortUnder, pile };
    if (isPuzzle(puzzle, recipe.plannerWins, random)) return bare(puzzle);
  }
}
