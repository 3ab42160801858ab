// The lessons: each a set-up board, one goal, and a recorded way to reach it.
import { CLASSIC_BOARD, type Disc } from './board.ts';
import { countIn } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import type { Slide } from './release.ts';
import { slide, start } from './rules.ts';
import { pointsFor } from './score.ts';
import type { State } from './state.ts';
import { tidy } from './tidy.ts';

export interface Lesson {
  /** Without one it is on Classic's board, which is level, so that one thing is learnt at a time. */
  board?: number;
  discs?: Disc[];
  hand: number;
  /** The fewest discs in each compartment. */
  goal: number[];
  /** Whether only a slide that meets a rail first counts. */
  offRail?: boolean;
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
  reach: { hand: 3, goal: [0, 1, 0, 0], solution: [[14.9, 0, 0.78]] },
  steady: {
    hand: 5,
    goal: [0, 0, 3, 0],
    solution: [
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
      [25.1, 0, 0.78],
    ],
  },
  rhythm: {
    hand: 8,
    goal: [0, 4, 0, 0],
    solution: Array.from({ length: 4 }, () => [14.9, 0, 0.78]),
  },
  nudge: {
    discs: [{ x: 170.4, y: THREE }],
    hand: 2,
    goal: [0, 1, 0, 0],
    solution: [[14.9, 0, 0.78]],
  },
  cut: {
    discs: [{ x: 163, y: FOUR + 2.4 }],
    hand: 1,
    goal: [0, 0, 1, 0],
    solution: [[29.1, 0, 0.78]],
  },
  around: {
    discs: [{ x: 50, y: FOUR + 1.2 }],
    hand: 2,
    goal: [0, 0, 1, 0],
    solution: [[9.1, 0.1009, 0.78]],
  },
  jam: {
    discs: [
      { x: 167.9, y: THREE - 2.9 },
      { x: 167.9, y: THREE + 2.9 },
    ],
    hand: 2,
    goal: [0, 1, 0, 0],
    solution: [
      [18.9, 0, 0.84],
      [14.9, 0, 0.78],
    ],
  },
  railTwo: {
    board: 3,
    hand: 3,
    goal: [1, 0, 0, 0],
    offRail: true,
    solution: [[11.6, -0.0765, 0.78]],
  },
  railOne: {
    board: 6,
    hand: 3,
    goal: [0, 0, 0, 1],
    offRail: true,
    solution: [[28.4, 0.0937, 0.78]],
  },
  lean: { board: 4, hand: 1, goal: [0, 1, 0, 0], hasTrials: true, solution: [[12.3, 0, 0.78]] },
  leanSet: {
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
  set: { discs: piles(3, 3, 3, 2), hand: 1, goal: [3, 3, 3, 3], solution: [[35.3, 0, 0.78]] },
  lastTwo: {
    discs: piles(6, 5, 6, 5),
    hand: 2,
    goal: [6, 6, 6, 6],
    solution: [
      [14.9, 0, 0.78],
      [35.3, 0, 0.78],
    ],
  },
  order: {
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

export function judgeLesson(lesson: Lesson, slides: Slide[]): 'passed' | 'failed' | 'open' {
  let state = lessonStart(lesson);
  /** The discs that went in some other way than the lesson asks. */
  const uncounted = [0, 0, 0, 0];
  for (const move of slides) {
    const slid = slide(state, move);
    if (!slid.ok) break;
    const { counts } = slid.state;
    if (lesson.offRail && slid.track.contacts.at(0)?.kind !== 'rail')
      for (const gate of counts.keys()) uncounted[gate] += counts[gate] - state.counts[gate];
    if (lesson.goal.every((wanted, gate) => counts[gate] - uncounted[gate] >= wanted))
      return 'passed';
    state = slid.state;
  }
  return state.over ? 'failed' : 'open';
}
