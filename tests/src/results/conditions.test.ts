import { expect, test } from 'vitest';
import {
  conditionsKey,
  conditionsLabel,
  ALL_CONDITIONS,
  recordOf,
} from '../../../src/results/conditions.ts';
import { joined } from '../../../worker/sjoel/conditions.ts';

const by = (aid, more) => ({ aid, keys: false, swayed: false, ...more });

test('every contest has a record and a label of its own', () => {
  const names = ALL_CONDITIONS.flatMap((contest) => [
    recordOf('classic', contest),
    conditionsLabel(contest),
  ]);
  expect(new Set(names).size).toBe(20);
});

test('best scores from before the three aids count under the aid that they were made with', () => {
  const contests = [by('guided'), by('guided', { swayed: true }), by('easy'), by('free')];
  expect(contests.map((contest) => recordOf('20-2', contest))).toEqual([
    '20-2/exact',
    '20-2/real-hand',
    '20-2/easy',
    '20-2/free',
  ]);
});

test('a game counts under the most help that it had, which is always a listed contest', () => {
  expect(joined(by('guided'), by('free', { keys: true }))).toEqual(by('guided', { keys: true }));
  const all = ALL_CONDITIONS.flatMap((a) => ALL_CONDITIONS.map((b) => conditionsKey(joined(a, b))));
  expect(new Set(all)).toEqual(new Set(ALL_CONDITIONS.map(conditionsKey)));
});
