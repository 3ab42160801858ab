// Stones of one width are alike, so the search goes by how many of each are left. What can still
// be gained depends only on those and on the joints below, and is remembered at each course's start.
import { place } from './rules.ts';
import {
  COURSE_BONUS,
  faultAt,
  openCourse,
  STONE_POINTS,
  unlaid,
  type Joints,
  type Puzzle,
  type State,
} from './wall.ts';

// The best and the worst points to come are packed into one small integer, which costs no memory.
export const BEST = 1 << 14;
const UNFINISHABLE = -1;

/** The highest and the lowest score that a wall can still be finished with. Null if it cannot be. */
type FinalScores = (state: State) => { best: number; worst: number } | null;

/** A search for the walls of one puzzle, which remembers from one question to the next. */
function searchFor({ width, shortUnder, pile }: Puzzle, onStep?: () => void): FinalScores {
  const widths = [...new Set(pile)].toSorted((a, b) => a - b);
  const all = widths.map((each) => pile.filter((stone) => stone === each).length);
  let left = all;
  // Each width is one digit of a number that says which stones have been used.
  const digits = all.map((_, kind) =>
    all.slice(0, kind).reduce((product, count) => product * (count + 1), 1),
  );
  const known = new Map<Joints, Map<number, number>>();

  function fromCourse(used: number, below: Joints, courses: number): number {
    if (courses === 0) return 0;
    let byUsed = known.get(below);
    if (!byUsed) known.set(below, (byUsed = new Map()));
    let points = byUsed.get(used);
    if (points === undefined)
      byUsed.set(used, (points = fromStone(used, below, 0, 0, false, courses)));
    return points;
  }

  function fromStone(
    used: number,
    below: Joints,
    joints: Joints,
    reach: number,
    hasShort: boolean,
    courses: number,
  ): number {
    onStep?.();
    let best = UNFINISHABLE;
    let worst = BEST;
    for (let kind = 0; kind < widths.length && reach + widths[kind] <= width; kind++) {
      const end = reach + widths[kind];
      const leavesSliver = end < width && width - end < widths[0];
      if (left[kind] === 0 || leavesSliver || faultAt(end, width, below)) continue;
      const short = hasShort || widths[kind] < shortUnder;
      left[kind]--;
      const rest =
        end === width
          ? fromCourse(used + digits[kind], joints, courses - 1)
          : fromStone(used + digits[kind], below, joints | (1 << end), end, short, courses);
      left[kind]++;
      if (rest === UNFINISHABLE) continue;
      const gain = STONE_POINTS + (end === width && !short ? COURSE_BONUS : 0);
      best = Math.max(best, (rest >> 14) + gain);
      worst = Math.min(worst, (rest % BEST) + gain);
    }
    return best === UNFINISHABLE ? UNFINISHABLE : best * BEST + worst;
  }

  return (state) => {
    const { score, status, courses, courseCount } = state;
    if (status === 'won') return { best: score, worst: score };
    const stones = unlaid(state);
    left = widths.map((each) => stones.filter((stone) => pile[stone] === each).length);
    const used = left.reduce((sum, count, kind) => sum + (all[kind] - count) * digits[kind], 0);
    const { below, joints, reach, hasShort } = openCourse(state);
    const points = fromStone(
      used,
      below,
      joints,
      reach,
      hasShort,
      courseCount - Math.max(courses.length - 1, 0),
    );
    return points === UNFINISHABLE
      ? null
      : { best: score + (points >> 14), worst: score + (points % BEST) };
  };
}

export const finalScores: FinalScores = (state) => searchFor(state)(state);

/**
 * The stones that finish the wall with the best score, in order. Null if none can.
 * `onStep` is called for each stone that is tried, and can end the search by throwing.
 */
export function solve(from: State, onStep?: () => void): number[] | null {
  const scoresOf = searchFor(from, onStep);
  const best = scoresOf(from)?.best;
  if (best === undefined) return null;
  const stones: number[] = [];
  // Lays, each time, a stone that keeps the best score in reach.
  for (let state = from; state.status === 'building';) {
    const byWidth = new Map(unlaid(state).map((stone) => [from.pile[stone], stone]));
    for (const stone of [...byWidth.values()].toSorted((a, b) => from.pile[b] - from.pile[a])) {
      const placed = place(state, stone);
      if (!placed.ok || scoresOf(placed.state)?.best !== best) continue;
      stones.push(stone);
      state = placed.state;
      break;
    }
  }
  return stones;
}
