import { expect, test } from 'vitest';
import { Stopwatch } from '../../../src/sjoel/modes/lesson-stopwatch.ts';
import { LESSON_IDS } from '../../../src/sjoel/modes/lesson-words.ts';
import { LESSONS } from '../../../worker/sjoel/lessons.ts';
import { passRate } from '../../bench/lessons.js';
import { HANDS } from '../../bench/modelled-hands.js';

test('the list has each of the fifteen lessons once', () => {
  expect(LESSON_IDS.toSorted()).toEqual(Object.keys(LESSONS).toSorted());
  expect(LESSON_IDS).toHaveLength(15);
});

// A short run of `npm run bench -- lessons`.
test.each(LESSON_IDS)('with its aid, the family hand passes %s at most tries', (id) => {
  for (const stroke of ['flick', 'pull'])
    expect(passRate(LESSONS[id], { errors: HANDS.family, stroke }, 40)).toBeGreaterThan(0.5);
});

test('the family hand seldom passes the cut with Easy aim, or the order with the 4 first', () => {
  const family = { errors: HANDS.family, stroke: 'flick' };
  const tempted = { ...LESSONS.order, solution: LESSONS.order.solution.toReversed() };
  expect(passRate(LESSONS.cut, { ...family, aid: 'easy' }, 40)).toBeLessThan(0.1);
  expect(passRate(tempted, family, 40)).toBeLessThan(0.25);
});

test('a release is timed from the last, unless the screen stood still between them', () => {
  const watch = new Stopwatch();
  const draw = (from, to) => {
    for (let now = from; now <= to; now += 0.25) watch.frame(now);
  };
  const lapAt = (now, from, to = now) => {
    draw(from, to);
    return watch.lap(now);
  };
  expect([lapAt(1, 0), lapAt(2.25, 1)]).toEqual([null, 1.25]);
  // A stall that is over, and then one that the release comes in.
  expect([lapAt(5, 4), lapAt(8, 5, 6)]).toEqual([null, null]);
  draw(8, 9);
  watch.lap(9);
  expect(lapAt(12, 9)).toBe(3);
  watch.pause();
  expect(lapAt(13, 12)).toBeNull();
  // A pause before every disc keeps no beat, though the screen stands still in it.
  watch.pause();
  expect([lapAt(20, 19), lapAt(21, 20)]).toEqual([7, 1]);
  watch.pause();
  expect(lapAt(30, 29)).toBeNull();
});
