import { expect, test } from 'vitest';
import { days as stored } from '../../../src/results/days.ts';
import { hasBegun, isOpen, streakOf } from '../../../src/results/streak.ts';
import frozen from '../../fixtures/day-v1.json';

const { part } = stored;

const at = (moment) => Date.parse(`${moment}Z`);
const streak = (played, moment, unfinished) =>
  streakOf(played, at(moment), moment.slice(0, 10), unfinished);
const RUN = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'];

test('a day is open for as long as it is that date anywhere', () => {
  const moments = ['2026-12-25T09:59', '2026-12-25T10:00', '2026-12-27T11:59', '2026-12-27T12:00'];
  expect(moments.map((moment) => isOpen('2026-12-26', at(moment)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(moments.map((moment) => hasBegun('2026-12-26', at(moment)))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test('a streak runs over the new year, and lasts until its next day has closed', () => {
  const moments = ['2026-12-31T11:00', '2027-01-02T23:00', '2027-01-03T11:59', '2027-01-03T12:00'];
  expect(moments.map((moment) => streak(RUN, moment).days)).toEqual([3, 3, 3, 0]);
  expect(streak([], '2027-01-01T00:00').days).toBe(0);
});

test('a day that was begun on time holds the streak until it is finished', () => {
  expect(streak(RUN, '2027-01-03T20:00', '2027-01-02')).toEqual({ days: 3, missed: '2027-01-02' });
});

test('it does not hold a streak that a later day has broken', () => {
  expect(streak(RUN, '2027-01-04T12:00', '2027-01-02')).toEqual({ days: 0 });
  const goneOn = [...RUN, '2027-01-03', '2027-01-04'];
  expect(streak(goneOn, '2027-01-06T11:00', '2027-01-02')).toEqual({
    days: 2,
    missed: '2027-01-02',
  });
  expect(streak(goneOn, '2027-01-06T12:00', '2027-01-02')).toEqual({ days: 0 });
});

test('a missed day is named for as long as it can be made up, even once today is done', () => {
  const moments = ['2027-01-02T09:00', '2027-01-03T09:00', '2027-01-03T12:00'];
  expect(moments.map((moment) => streak(RUN, moment).missed)).toEqual([
    undefined,
    '2027-01-02',
    undefined,
  ]);
  expect(streak([...RUN, '2027-01-03'], moments[1])).toEqual({ days: 1, missed: '2027-01-02' });
  expect(streak([...RUN, '2027-01-03', '2027-01-02'], moments[1])).toEqual({ days: 5 });
});

test('a day that was played with the clock a year ahead does not end the streak', () => {
  expect(streak([...RUN, '2028-01-02'], '2027-01-02T09:00')).toEqual({ days: 3 });
});

test('the frozen result of a day opens, and of two the first finish stands', () => {
  const [[key, own]] = Object.entries(frozen);
  expect(part.read(key, own)).toEqual({ entries: [[key, own]] });
  const later = { ...own, score: 100, finishedAt: own.finishedAt + 1 };
  expect([
    part.merge(later, key)(own),
    part.merge(own, key)(later),
    part.merge(own, key)(),
  ]).toEqual([own, own, own]);
  expect(part.read(key, { ...own, score: 101 }).fault.code).toBe('impossibleGame');
});
