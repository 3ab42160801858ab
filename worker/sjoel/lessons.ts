// The lessons: each a set-up board, one goal, and a recorded way to reach it.
import { CLASSIC_BOARD, type Disc } from './board.ts';
import type { Aid } from './conditions.ts';
import { countIn } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import type { Slide } from './release.ts';
import { start } from './rules.ts';
import { pointsFor } from './score.ts';
import type { State } from './state.ts';
import { tidy } from './tidy.ts';

export interface Lesson {
  /** Easy aim where lining up is not the point, Guided where it is, and Free hand for the stroke itself. */
  aid: Aid;
  /** Without one it is on Classic's board, which is level, so that one thing is learnt at a time. */
  board?: number;
  discs?: Disc[];
  hand: number;
  /** The fewest discs in each compartment, or else in all of them together. */
  goal: number[] | number;
  /** Whether only the disc that lies ready counts. */
  onlyLaid?: boolean;
  /** Whether only a disc that meets a rail before anything else counts. */
  offRail?: boolean;
  /** Seconds. Only a disc that is slid about so long after the one before counts. */
  beat?: number;
  hasTrials?: boolean;
  /** Lane, angle and power. */
  solution: number[][];
}

const [, THREE, FOUR] = CLASSIC_BOARD.gateCentres;

const piles = (...counts: number[]): Disc[] =>
  tidy(
    counts.flatMap((count, gate) =>
      Array.from({ length: count }, () => ({ x: 190, y: CLASSIC_BOARD.gateCentres[gate] })),
    ),
  ).discs;

export const LESSONS = {
  reach: { aid: 'easy', hand: 3, goal: [0, 1, 0, 0], solution: [[14.9, 0, 0.78]] },
  steady: {
    aid: 'easy',
    hand: 5,
    goal: [0, 0, 3, 0],
    solution: [
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
    ],
  },
  straight: {
    aid: 'free',
    hand: 8,
    goal: [0, 2, 0, 0],
    solution: [
      [14.9, 0, 0.78],
      [14.9, 0, 0.78],
    ],
  },
  rhythm: {
    aid: 'easy',
    hand: 8,
    goal: 4,
    beat: 1.2,
    solution: [
      [14.9, 0, 0.78],
      [14.9, 0, 0.78],
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
    ],
  },
  nudge: {
    aid: 'easy',
    discs: [{ x: 170.4, y: THREE }],
    hand: 2,
    onlyLaid: true,
    goal: [0, 1, 0, 0],
    solution: [[14.9, 0, 0.78]],
  },
  cut: {
    aid: 'guided',
    discs: [{ x: 163, y: FOUR + 2.4 }],
    hand: 1,
    onlyLaid: true,
    goal: [0, 0, 1, 0],
    solution: [[29.1, 0, 0.78]],
  },
  around: {
    aid: 'guided',
    discs: [{ x: 50, y: FOUR + 1.2 }],
    hand: 3,
    goal: [0, 0, 1, 0],
    solution: [[14.9, 0.065, 0.78]],
  },
  jam: {
    aid: 'guided',
    discs: [
      { x: 167.9, y: THREE - 2.9 },
      { x: 167.9, y: THREE + 2.9 },
    ],
    hand: 3,
    goal: [0, 1, 0, 0],
    solution: [
      [10, 0, 0.96],
      [14.9, 0, 0.78],
    ],
  },
  railTwo: {
    aid: 'guided',
    board: 3,
    hand: 3,
    goal: [1, 0, 0, 0],
    offRail: true,
    solution: [[11.6, -0.0765, 0.78]],
  },
  railOne: {
    aid: 'guided',
    board: 6,
    hand: 3,
    goal: [0, 0, 0, 1],
    offRail: true,
    solution: [[28.4, 0.0937, 0.78]],
  },
  lean: {
    aid: 'guided',
    board: 4,
    hand: 1,
    goal: [0, 1, 0, 0],
    hasTrials: true,
    solution: [[12.3, 0, 0.78]],
  },
  leanSet: {
    aid: 'guided',
    board: 3,
    hand: 6,
    goal: [1, 1, 1, 1],
    hasTrials: true,
    solution: [
      [6.6, 0, 0.78],
      [16.9, 0, 0.78],
      [27.2, 0, 0.78],
      [37.4, 0.0007, 0.78],
    ],
  },
  set: {
    aid: 'easy',
    discs: piles(3, 3, 3, 2),
    hand: 1,
    goal: [3, 3, 3, 3],
    solution: [[35.3, 0, 0.78]],
  },
  lastTwo: {
    aid: 'easy',
    discs: piles(6, 5, 6, 5),
    hand: 2,
    goal: [6, 6, 6, 6],
    solution: [
      [14.9, 0, 0.78],
      [35.3, 0, 0.78],
    ],
  },
  order: {
    aid: 'easy',
    // A slide for the 4 clips the loose disc, and sends it before the 1.
    discs: [...piles(5, 3, 2, 1), { x: 137, y: 29.5 }],
    hand: 4,
    goal: [3, 3, 3, 3],
    solution: [
      [35.3, 0, 0.78],
      [35.3, 0, 0.78],
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
    ],
  },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof LESSONS;

/** It is a last round, so that nothing is tidied or comes back. */
export function lessonStart({ board, discs = [], hand }: Lesson): State {
  const empty = start({ rules: 'federation', board });
  const ruleSet = ruleSetOf(empty);
  const counts = countIn(discs, ruleSet);
  const aside = empty.hand - hand - discs.length;
  return { ...empty, round: ruleSet.rounds, hand, aside, discs, counts, score: pointsFor(counts) };
}

export const solutionOf = ({ solution }: Lesson): Slide[] =>
  solution.map(([lane, angle, power]) => ({ lane, angle, power }));
