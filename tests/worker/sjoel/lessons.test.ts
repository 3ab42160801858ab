import { expect, test } from 'vitest';
import { lessonSearches } from '../../../worker/sjoel/computer/lesson-searches.ts';
import { judgeLesson } from '../../../worker/sjoel/lesson-judge.ts';
import { LESSONS, lessonStart, solutionOf } from '../../../worker/sjoel/lessons.ts';
import { whyImpossible } from '../../../worker/sjoel/validate.ts';
import { playAll, range, slid, straight } from './support/boards.ts';

const GATES = { 2: 4.7, 3: 14.9, 4: 25.1, 1: 35.3 };
const at = (...gates) => gates.map((gate) => straight(GATES[gate], 0.78));
const reasons = ({ uncounted }) => uncounted.map(({ why }) => why);
const total = ({ counts }) => counts.reduce((sum, count) => sum + count);

test.each(Object.entries(LESSONS))(
  '%s is on a board that could stand, and is passed by the last slide of its solution',
  (_, lesson) => {
    const solution = solutionOf(lesson);
    const wasted = Array.from({ length: lesson.hand }, () => straight(20, 0.2));
    const judged = [solution.slice(0, -1), solution, wasted].map((each) =>
      judgeLesson(lesson, each),
    );
    expect(whyImpossible(lessonStart(lesson))).toBeNull();
    expect(judged.map(({ verdict }) => verdict)).toEqual(['open', 'passed', 'failed']);
    expect(judged[1].uncounted).toEqual([]);
  },
);

test('every disc that goes in either counts or has a reason', () => {
  const seen = new Set();
  for (const [id, lesson] of Object.entries(LESSONS))
    for (const lane of range(3, 37, 1)) {
      const slides = range(1, lesson.hand, 1).map((disc) => straight(lane, 0.7 + 0.02 * disc));
      const from = lessonStart(lesson);
      const { counted, uncounted } = judgeLesson(lesson, slides, [null, 0.2, 5, 0.2, 5]);
      const beyondGoal =
        id === 'rhythm' ? Math.max(total(playAll(slides, from)) - uncounted.length - 4, 0) : 0;
      expect(counted + uncounted.length + beyondGoal, `${id} ${lane}`).toBe(
        total(playAll(slides, from)) - total(from),
      );
      for (const { why } of uncounted) seen.add(why);
    }
  expect([...seen].toSorted()).toEqual([
    'early',
    'elsewhere',
    'late',
    'noRail',
    'notLaid',
    'spare',
  ]);
});

test('a reason is new once, and names the compartment', () => {
  const [first, later] = [at(4), [...at(4), straight(20, 0.2)]].map(
    (slides) => judgeLesson(LESSONS.reach, slides).uncounted,
  );
  expect(first).toEqual([{ why: 'elsewhere', compartment: 2, isNew: true }]);
  expect(later).toEqual([{ why: 'elsewhere', compartment: 2, isNew: false }]);
});

test('a rail lesson is not passed straight in, nor by a rail that is met behind the bar', () => {
  const from = lessonStart(LESSONS.railTwo);
  const direct = range(5, 20, 0.25)
    .map((lane) => ({ lane, angle: (6.6 - lane) / 149, power: 0.78 }))
    .filter((move) => slid(from, move).state.counts[0] === 1);
  const firstMet = direct.map((move) =>
    slid(from, move).track.contacts.find(({ kind }) => kind !== 'in'),
  );
  expect(firstMet.some(({ kind, x }) => kind === 'rail' && x > 162)).toBe(true);
  for (const move of direct)
    expect(judgeLesson(LESSONS.railTwo, [move])).toMatchObject({
      verdict: 'open',
      uncounted: [{ why: 'noRail' }],
    });
});

test.each(['nudge', 'cut'])('%s asks for the disc that lies there, and not for one’s own', (id) => {
  const knockedAside = { ...LESSONS[id], discs: [{ x: 160, y: 35 }] };
  const judged = judgeLesson(knockedAside, at(id === 'cut' ? 4 : 3));
  expect([judged.counted, reasons(judged)]).toEqual([0, ['notLaid']]);
});

test.each([
  ['set', 60],
  ['lastTwo', 120],
])('%s is passed by just those gates that reach %i', (id, score) => {
  const lesson = LESSONS[id];
  for (const first of [1, 2, 3, 4])
    for (const second of [1, 2, 3, 4]) {
      const slides = at(first, second).slice(0, lesson.hand);
      const reaches = playAll(slides, lessonStart(lesson)).score >= score;
      expect(judgeLesson(lesson, slides).verdict).toBe(reaches ? 'passed' : 'failed');
    }
});

test('the same four slides pass with the emptiest first, and fail with the 4 first', () => {
  const verdict = (...gates) => judgeLesson(LESSONS.order, at(...gates)).verdict;
  expect([
    verdict(1, 1, 4, 4),
    verdict(4, 4, 1, 1),
    verdict(4, 1, 1, 4),
    verdict(2, 3, 4, 1),
  ]).toEqual(['passed', 'failed', 'failed', 'failed']);
});

test('a disc counts from 0.6 to 1.5 beats after the last, or with none to go by', () => {
  const judge = (...gaps) => judgeLesson(LESSONS.rhythm, at(2, 3, 4, 1), [null, ...gaps]);
  expect(judge(0.75, 1.75, null).verdict).toBe('passed');
  expect(judge(0.7, 1.2, 1.85)).toMatchObject({ verdict: 'open', counted: 2, wanted: 4 });
  expect(reasons(judge(0.7, 1.2, 1.85))).toEqual(['early', 'late']);
});

test('on the beat, each disc that is shown still moves as the next is slid', () => {
  const { tracks, beat } = lessonSearches.openLesson('rhythm');
  for (const { frameCount, frameTime } of tracks.slice(0, -1))
    expect(frameCount * frameTime).toBeGreaterThan(beat);
});
