// Deals puzzles. Links name a puzzle by seed and level alone, so nothing here may ever change what
// a seed gives: a new way of dealing needs a new level.
import { seeded, type Random } from '../random.ts';
import { place } from './rules.ts';
import { finish } from './solver.ts';
import { bare, faultAt, unlaid, type Joints, type Level, type Puzzle, type State } from './wall.ts';

type Range = [least: number, most: number];

interface Recipe {
  width: Range;
  courseCount: number;
  stones: Range;
  shortUnder: number;
  /** Each stone is the widest of so many draws. Wide stones leave fewer ways out. */
  draws: number;
  /** How many of PLANNER_TRIES a player wins who looks ahead within one course only. */
  plannerWins: Range;
}

const PLANNER_TRIES = 20;
const IN_USE = 0;

const RECIPES: Record<Level, Recipe> = {
  easy: {
    width: [9, 12],
    courseCount: 4,
    stones: [2, 6],
    shortUnder: 3,
    draws: 1,
    plannerWins: [11, 17],
  },
  medium: {
    width: [13, 15],
    courseCount: 6,
    stones: [3, 8],
    shortUnder: 5,
    draws: 1,
    plannerWins: [4, 8],
  },
  hard: {
    width: [14, 16],
    courseCount: 7,
    stones: [3, 8],
    shortUnder: 5,
    draws: 2,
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

/** Some course that these stones can make, as their widths. */
function anyCourse(stones: number[], width: number, below: Joints, reach = 0): number[] | null {
  if (reach === width) return [];
  let tried = 0;
  for (let index = 0; index < stones.length; index++) {
    const stone = stones[index];
    if (stone === IN_USE || tried & (1 << stone) || faultAt(reach + stone, width, below)) continue;
    tried |= 1 << stone;
    stones[index] = IN_USE;
    const rest = anyCourse(stones, width, below, reach + stone);
    stones[index] = stone;
    if (rest) return [stone, ...rest];
  }
  return null;
}

/** Raises a wall course by course, never looking further. Gives its stones, or null if it sticks. */
export function raise({ width, courseCount, pile }: Puzzle, random: Random): number[] | null {
  const left = [...pile];
  const laid: number[] = [];
  let below = 0;
  for (let raised = 0; raised < courseCount; raised++) {
    const course = anyCourse(shuffled(left, random), width, below);
    if (!course) return null;
    let reach = (below = 0);
    for (const stone of course) {
      below |= 1 << (reach += stone);
      laid.push(...left.splice(left.indexOf(stone), 1));
    }
  }
  return laid;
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
  return finish(bare(puzzle), 1)?.points !== finish(bare(puzzle), -1)?.points;
}

/**
 * A puzzle that can always be won. It depends on the seed and the level alone.
 * @throws RangeError for a seed that is not a whole number, or an unknown level.
 */
export function start(seed: number, level: Level = 'easy'): State {
  if (!Number.isSafeInteger(seed))
    throw new RangeError(`The seed must be a whole number, but is ${String(seed)}.`);
  if (!Object.hasOwn(RECIPES, level))
    throw new RangeError(`The level must be easy, medium or hard, but is ${String(level)}.`);
  const { courseCount, shortUnder, stones, draws, ...recipe } = RECIPES[level];
  // Hashed first, because neighbouring seeds would otherwise share a stretch of one sequence.
  const random = seeded(seeded(seed)() * 0x100000000 + Math.floor(seed / 0x100000000));
  const quarried = (): number =>
    Math.max(...Array.from({ length: draws }, () => between(stones, random)));
  for (;;) {
    const wall = { width: between(recipe.width, random), courseCount, shortUnder };
    // A valid wall is raised from a quarry with more than enough, and its stones are the pile.
    const quarry = Array.from({ length: 6 * courseCount }, quarried);
    const cut = raise({ ...wall, pile: quarry }, random);
    if (!cut) continue;
    const puzzle = { ...wall, pile: shuffled([...cut, between(stones, random)], random) };
    if (isPuzzle(puzzle, recipe.plannerWins, random)) return bare(puzzle);
  }
}
