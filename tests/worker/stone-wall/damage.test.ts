import { expect, test } from 'vitest';
import { estimate, SURELY_SOLVED } from '../../../worker/stone-wall/effort.ts';
import { place, solve, start, undo } from '../../../worker/stone-wall/index.ts';
import { bare } from '../../../worker/stone-wall/wall.ts';
import { namesOrAnswers } from '../support/damage.ts';
import { ENDLESS_WALLS } from '../support/misuse.js';

const OWN = bare({ width: 7, courseCount: 2, shortUnder: 3, pile: [3, 4, 4, 3, 2, 5] });
const finished = (state, stones = solve(state)) =>
  stones.reduce((wall, stone) => place(wall, stone).state, state);

test.each([
  [{ width: 33 }, /width must be a whole number from 1 to 32/],
  [{ pile: [3, 0, 4] }, /pile\[1\] must be a whole number from 1/],
  [{ score: 0.1 }, /score must be a whole number/],
  [{ courses: [[6]] }, /courses\[0\]\[0\] must be an index into state.pile/],
  [{ courses: [[0, 0]] }, /courses lays stone 0 twice/],
  [{ courses: [[1, 2]] }, /courses\[0\]\[1\].* ends past state.width/],
  [{ courses: [[0, 1], [3]] }, /courses\[1\]\[0\].* ends on a joint/],
  [{ courses: [[0], []] }, /courses\[0\] is closed, but/],
  [{ courses: [[0, 1]] }, /courses must end with an open course/],
  [{ courses: [[0, 1], [2, 3], []] }, /courses must be a list of at most/],
  [{ ...finished(OWN), status: 'building' }, /status is building, but state.courses fill/],
  [{ status: 'won' }, /status is won, but state.courses do not fill/],
  [{ status: 'lost' }, /status is lost, but a stone/],
])('the impossible wall %# is refused with the cause', (change, cause) => {
  const state = { ...OWN, ...change };
  const refusal = { ok: false, reason: expect.stringMatching(cause) };
  expect([place(state, 4), undo(state)]).toEqual([refusal, refusal]);
  expect(() => solve(state)).toThrow(RangeError);
  expect(() => solve(state)).toThrow(cause);
});

test.each(ENDLESS_WALLS)(
  '$width by $courseCount can be played, and is too much to solve',
  (wall) => {
    expect(place(wall, 0).ok).toBe(true);
    expect(() => solve(wall)).toThrow(RangeError);
    expect(() => solve(wall)).toThrow(/state.pile has too many ways/);
  },
);

test('a wall with too little stone has no solution, however large it is', () => {
  expect(solve({ ...start(1, 'hard'), width: 32 })).toBeNull();
  expect(finished({ ...OWN, pile: [3, 4, 4, 3] }).status).toBe('won');
});

test('a wall that only looks too large is solved', () => {
  const wide = bare({ ...OWN, width: 32, pile: [1, 2, 3, 5, 6, 7, 19, 21] });
  expect(estimate(wide)).toBeGreaterThan(SURELY_SOLVED);
  expect(finished(wide).status).toBe('won');
});

test('a wall larger than any that is dealt is still solved without a limit', () => {
  const pile = [
    [3, 9],
    [4, 7],
    [5, 5],
    [6, 4],
    [7, 4],
    [8, 3],
  ].flatMap(([width, count]) => Array(count).fill(width));
  const wall = bare({ width: 17, courseCount: 8, shortUnder: 5, pile });
  expect(estimate(wall)).toBeLessThan(SURELY_SOLVED / 2);
  expect(finished(wall).status).toBe('won');
});

test('stones may be laid by hand, without their points or a line', () => {
  const { line: _, ...byHand } = { ...OWN, courses: [[0]] };
  expect(finished(byHand)).toMatchObject({ status: 'won', score: 130 });
  expect(finished(undo(byHand).state)).toMatchObject({ status: 'won', score: 130 });
  expect(solve({ ...OWN, courses: [] })).toEqual(solve(OWN));
});

test('a damaged wall has its field named, or is solved truly', () => {
  const states = [0, 4, 7].map((stones, seed) => {
    const dealt = start(seed);
    return finished(dealt, solve(dealt).slice(0, stones));
  });
  const expectTrue = (stones, state) => {
    if (stones === null) {
      const next = state.pile.flatMap((_, stone) => place(state, stone).state ?? []);
      return expect(next.filter((wall) => solve(wall) !== null)).toEqual([]);
    }
    const { status, courses, pile, width, courseCount } = finished(state, stones);
    const widths = courses.map((course) => course.reduce((sum, stone) => sum + pile[stone], 0));
    return expect([status, widths]).toEqual(['won', Array(courseCount).fill(width)]);
  };
  namesOrAnswers(states, solve, expectTrue, 400);
});
