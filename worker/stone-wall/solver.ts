// Stones of one width are alike, so the search goes by how many of each are left. What can still
// be gained depends only on those and on the joints below, and is remembered at each course's start.
import {
  COURSE_BONUS,
  faultAt,
  openCourse,
  STONE_POINTS,
  unlaid,
  type Joints,
  type OpenCourse,
  type State,
} from './wall.ts';

export interface Finish {
  /** The points still to be gained, and the widths that gain them. */
  points: number;
  width: number;
  next: Finish | null;
}

const DONE: Finish = { points: 0, width: 0, next: null };

/** The best way to finish a wall, or with a `sign` of -1 the worst. Null if there is none. */
export function finish(state: State, sign: 1 | -1): Finish | null {
  if (state.status === 'won') return DONE;
  const { width, shortUnder, pile } = state;
  const stones = unlaid(state).map((stone) => pile[stone]);
  const widths = [...new Set(stones)].toSorted((a, b) => b - a);
  const left = widths.map((each) => stones.filter((stone) => stone === each).length);
  // Each kind is one digit of a number that says which stones have been used.
  const digits = left.map((_, kind) =>
    left.slice(0, kind).reduce((product, count) => product * (count + 1), 1),
  );
  const known = new Map<number, Map<Joints, Finish | null>>();

  function fromCourse(used: number, below: Joints, courses: number): Finish | null {
    if (courses === 0) return DONE;
    const byJoints = known.get(used) ?? new Map<Joints, Finish | null>();
    known.set(used, byJoints);
    if (!byJoints.has(below))
      byJoints.set(
        below,
        fromStone(used, { below, joints: 0, reach: 0, hasShort: false }, courses),
      );
    return byJoints.get(below) ?? null;
  }

  function fromStone(
    used: number,
    { below, joints, reach, hasShort }: OpenCourse,
    courses: number,
  ): Finish | null {
    let best: Finish | null = null;
    for (let kind = 0; kind < widths.length; kind++) {
      const end = reach + widths[kind];
      if (left[kind] === 0 || faultAt(end, width, below)) continue;
      const short = hasShort || widths[kind] < shortUnder;
      left[kind]--;
      const rest =
        end === width
          ? fromCourse(used + digits[kind], joints, courses - 1)
          : fromStone(
              used + digits[kind],
              { below, joints: joints | (1 << end), reach: end, hasShort: short },
              courses,
            );
      left[kind]++;
      if (!rest) continue;
      const points = rest.points + STONE_POINTS + (end === width && !short ? COURSE_BONUS : 0);
      if (!best || sign * points > sign * best.points)
        best = { points, width: widths[kind], next: rest };
    }
    return best;
  }

  return fromStone(0, openCourse(state), state.courseCount - Math.max(state.courses.length - 1, 0));
}

/** The stones that finish the wall with the best score, in order. Null if none can. */
export function solve(state: State): number[] | null {
  const best = finish(state, 1);
  if (!best) return null;
  const left = unlaid(state);
  const stones: number[] = [];
  for (let step = best; step.next; step = step.next) {
    const { width } = step;
    stones.push(
      ...left.splice(
        left.findIndex((stone) => state.pile[stone] === width),
        1,
      ),
    );
  }
  return stones;
}
