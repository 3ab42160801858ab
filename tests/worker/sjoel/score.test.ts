import { expect, test } from 'vitest';
import { score } from '../../../worker/sjoel/index.ts';
import { addUp } from '../../../worker/sjoel/score.ts';
import published from '../../fixtures/published-scores.json';
import { scoreByFaces, scoreBySets } from './support/oracle.ts';

test.each(published)('$counts scores $score, as $source has it', (worked) => {
  expect(score(worked.counts)).toBe(worked.score);
});

test('two other ways of counting agree for every board of up to 30 discs', () => {
  const wrong = [];
  for (let code = 0; code < 31 ** 4; code++) {
    const counts = [0, 1, 2, 3].map((place) => Math.floor(code / 31 ** place) % 31);
    if (counts[0] + counts[1] + counts[2] + counts[3] > 30) continue;
    const points = score(counts);
    if (points !== scoreBySets(counts) || points !== scoreByFaces(counts)) wrong.push(counts);
  }
  expect(wrong.slice(0, 5)).toEqual([]);
});

test('the sum shows its steps', () => {
  expect(addUp([4, 4, 5, 3])).toEqual({
    sets: 3,
    setPoints: 60,
    spare: [1, 1, 2, 0],
    sparePoints: [2, 3, 8, 0],
    total: 73,
  });
});

test.each([
  [undefined, /array/],
  ['1234', /array/],
  [[1, 2, 3], /four counts.*not 3/],
  [[1, 2, 3, 4, 5], /four counts.*not 5/],
  [[1, -1, 0, 0], /in the 3 .* is -1/],
  [[1, 1, 0.5, 0], /in the 4 .* is 0.5/],
  [[1, 1, 0, NaN], /in the 1 .* is NaN/],
  [[Infinity, 1, 0, 0], /in the 2 .* is Infinity/],
  [['1', 1, 0, 0], /in the 2 .* string/],
  [Object.assign([], { length: 4 }), /in the 2 .* undefined/],
])('%j is a RangeError that names the cause', (counts, cause) => {
  expect(() => score(counts)).toThrow(RangeError);
  expect(() => score(counts)).toThrow(cause);
});
