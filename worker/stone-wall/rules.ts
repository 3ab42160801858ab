import { refuse, type Refusal } from '../contract.ts';
import { shown } from '../wording.ts';
import {
  canGoOn,
  COURSE_BONUS,
  faultAt,
  openCourse,
  STONE_POINTS,
  unlaid,
  type State,
} from './wall.ts';

export type Result = { ok: true; state: State } | Refusal;

const LINES = {
  building: null,
  won: 'The wall stands. It will last for centuries.',
  lost: 'No stone will go. The wall stays unfinished.',
};

function withCourses(before: State, courses: number[][], score: number, won: boolean): Result {
  const state = {
    ...before,
    pile: [...before.pile],
    courses: courses.map((course) => [...course]),
    score,
  };
  const status = won ? 'won' : canGoOn(state) ? 'building' : 'lost';
  return { ok: true, state: { ...state, status, line: LINES[status] } };
}

/** Lays a stone of the pile in the open course. The state is left as it was. */
export function place(state: State, stoneIndex: number): Result {
  const { pile, width, courses, status } = state;
  if (status !== 'building')
    return refuse(
      status === 'won' ? 'The wall is finished.' : 'No stone may be laid: the wall is lost.',
    );
  if (!Number.isInteger(stoneIndex) || stoneIndex < 0 || stoneIndex >= pile.length) {
    return refuse(
      `There is no stone ${shown(stoneIndex)} in the pile: use 0 to ${pile.length - 1}.`,
    );
  }
  if (!unlaid(state).includes(stoneIndex)) return refuse(`Stone ${stoneIndex} is already laid.`);
  const { reach, below, hasShort } = openCourse(state);
  const end = reach + pile[stoneIndex];
  const fault = faultAt(end, width, below);
  if (fault === 'overrun')
    return refuse(`That stone would stick out ${end - width} past the wall's end.`);
  if (fault === 'joint') return refuse(`That stone would end on the joint below, at ${end}.`);

  const laid = [...courses.slice(0, -1), [...(courses.at(-1) ?? []), stoneIndex]];
  const closes = end === width;
  const won = closes && laid.length === state.courseCount;
  const bonus = closes && !hasShort && pile[stoneIndex] >= state.shortUnder ? COURSE_BONUS : 0;
  return withCourses(
    state,
    closes && !won ? [...laid, []] : laid,
    state.score + STONE_POINTS + bonus,
    won,
  );
}

/** Returns the open course's newest stone to the pile. A closed course stays. */
export function undo(state: State): Result {
  const open = state.courses.at(-1) ?? [];
  if (state.status === 'won' || open.length === 0)
    return refuse('The open course is empty, and a closed course stays.');
  return withCourses(
    state,
    [...state.courses.slice(0, -1), open.slice(0, -1)],
    state.score - STONE_POINTS,
    false,
  );
}
