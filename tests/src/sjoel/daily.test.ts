import { expect, test } from 'vitest';
import { days } from '../../../src/results/days.ts';
import { dayAfter } from '../../../src/results/streak.ts';
import { formOf } from '../../../src/sjoel/modes/daily-form.ts';
import { medalLine, medalRows } from '../../../src/sjoel/modes/daily-lines.ts';

const MEDALS = { bronze: 20, silver: 50, gold: 60 };
const weekFrom = (date) => Array.from({ length: 7 }, (_, day) => formOf(dayAfter(date, day)));

test('the form follows the day of the week, from 5 January 2027', () => {
  expect(new Set(weekFrom('2026-12-29'))).toEqual(new Set(['20-2']));
  expect(weekFrom('2027-01-05').join(' ')).toBe(
    'ten-pack position switch no-sides triple-count position 20-2',
  );
  expect(weekFrom('2028-02-29')).toEqual(weekFrom('2027-01-05'));
});

test('a day that an earlier release began or finished stays 20-2', () => {
  expect(formOf('2027-03-02', { result: {} })).toBe('20-2');
  expect(formOf('2027-03-02', { begun: '20-2' })).toBe('20-2');
  expect(formOf('2027-03-02', { result: { rules: 'ten-pack' }, begun: '20-2' })).toBe('ten-pack');
});

test('a backup’s day keeps its form and medal, and is held to that form’s best score', () => {
  const key = 'day:sjoelbak:2027-03-06';
  const old = { version: 1, score: 100, onTime: true, finishedAt: 1, id: '1:0:100' };
  const read = (day) => days.part.read(key, day);
  for (const day of [old, { ...old, score: 512, rules: 'triple-count', medal: 'gold' }])
    expect(read(day)).toEqual({ entries: [[key, day]] });
  for (const more of [{ score: 101 }, { score: 61, rules: 'ten-pack' }])
    expect(read({ ...old, ...more }).fault).toMatchObject({ code: 'impossibleGame' });
});

test.each([
  [0, true, '20 points short of Bronze.'],
  [20, true, 'You won Bronze! 30 points short of Silver.'],
  [59, true, 'You won Silver! 1 point short of Gold.'],
  [60, true, 'You won Gold!'],
  [60, false, 'Good enough for Gold.'],
])('a score of %i, first finish %s: %s', (score, isFirst, line) =>
  expect(medalLine(score, MEDALS, isFirst)).toBe(line),
);

test.each([
  [0, ['⬛⬛⬛⬛⬛', '⬛⬛⬛⬛⬛', '⬛⬛⬛⬛⬛']],
  [49, ['🟫🟫🟫🟫🟫 🥉', '⬜⬜⬜⬜⬛', '⬛⬛⬛⬛⬛']],
  [54, ['🟫🟫🟫🟫🟫 🥉', '⬜⬜⬜⬜⬜ 🥈', '🟨🟨⬛⬛⬛']],
  [100, ['🟫🟫🟫🟫🟫 🥉', '⬜⬜⬜⬜⬜ 🥈', '🟨🟨🟨🟨🟨 🥇']],
])('the squares for %i fill a row only with its medal', (score, rows) =>
  expect(medalRows(score, MEDALS)).toEqual(rows),
);
