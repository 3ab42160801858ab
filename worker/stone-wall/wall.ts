// What a wall is, the joint rule, and what a course is worth.

export type Level = 'easy' | 'medium' | 'hard';

export interface Puzzle {
  width: number;
  courseCount: number;
  /** A stone narrower than this is short. */
  shortUnder: number;
  /** Every stone's width. It never changes, so an index stays good. */
  pile: number[];
}

export interface State extends Puzzle {
  /** The stones laid, bottom course first. Until the wall is won, the last is the open one. */
  courses: number[][];
  score: number;
  status: 'building' | 'won' | 'lost';
  /** The win or the loss in words. */
  line: string | null;
}

export const STONE_POINTS = 10;
/** For a course with no short stone. */
export const COURSE_BONUS = 50;

/** A course's joints, as one bit for each distance from the left. A wall is 32 wide at most. */
export type Joints = number;

export type Fault = 'overrun' | 'joint';

/** Why a stone may not end here, above these joints. The wall's own end is no joint. */
export function faultAt(end: number, width: number, below: Joints): Fault | null {
  if (end > width) return 'overrun';
  return end < width && (below & (1 << end)) !== 0 ? 'joint' : null;
}

export interface OpenCourse {
  below: Joints;
  joints: Joints;
  /** How far it has come from the left. */
  reach: number;
  hasShort: boolean;
}

export function openCourse({ courses, pile, shortUnder }: State): OpenCourse {
  const measure = (course: number[] = []): Omit<OpenCourse, 'below'> => {
    let [reach, joints] = [0, 0];
    for (const stone of course) joints |= 1 << (reach += pile[stone]);
    return { reach, joints, hasShort: course.some((stone) => pile[stone] < shortUnder) };
  };
  return { ...measure(courses.at(-1)), below: measure(courses.at(-2)).joints };
}

/** The indices of the stones that are still in the pile. */
export function unlaid({ pile, courses }: State): number[] {
  const laid = new Set(courses.flat());
  return [...pile.keys()].filter((stone) => !laid.has(stone));
}

/** Whether any stone of the pile may be laid next. */
export function canGoOn(state: State): boolean {
  const { reach, below } = openCourse(state);
  return unlaid(state).some((stone) => !faultAt(reach + state.pile[stone], state.width, below));
}

export const bare = (puzzle: Puzzle): State => ({
  ...puzzle,
  courses: [[]],
  score: 0,
  status: 'building',
  line: null,
});
