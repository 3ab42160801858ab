import { describe, expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import version1 from '../../fixtures/saves/score-sheet-v1.json';
import version2 from '../../fixtures/saves/score-sheet-v2.json';

const ALL = { day: '', page: 0 };
/** It scores 60, and 4 more for each of `fours`. */
const game = (fours) => ({
  player: 'Els',
  date: '2026-12-26',
  format: 'classic',
  counts: [3, 3, 3 + fours, 3],
});
const add = (kept, fours, now) =>
  clerk.edit(kept, { kind: 'add', game: game(fours), now }, ALL).kept;
const correct = (kept, id, fours, now) =>
  clerk.edit(kept, { kind: 'correct', id, game: game(fours), now }, ALL).kept;
const scores = (kept) =>
  clerk
    .look(kept, ALL)
    .entries.map(({ score }) => score)
    .toSorted((a, b) => a - b);

describe.each([
  ['with a clock', (time) => time],
  ['with a clock that runs back', (time) => 100 - time],
  ['without a clock', () => undefined],
])('%s', (_, at) => {
  test('a correction replaces the game, and an older backup does not undo it', () => {
    const first = add(undefined, 0, at(1));
    const second = correct(first, 1, 1, at(3));
    const other = clerk.merge(clerk.merge(add(undefined, 5, at(2)), first), second);
    expect(scores(other)).toEqual([64, 80]);
    expect(clerk.merge(other, first)).toEqual(other);
    expect(clerk.merge(other, second)).toEqual(other);
    const undone = clerk.merge(other, correct(second, 1, 0, at(4)));
    expect(scores(clerk.merge(undone, second))).toEqual([60, 80]);
  });

  test('twins are corrected apart', () => {
    const twins = add(add(undefined, 0, at(1)), 0, at(1));
    expect(scores(clerk.merge(twins, correct(twins, 2, 1, at(2))))).toEqual([60, 64]);
    expect(scores(clerk.merge(correct(twins, 1, 2, at(2)), correct(twins, 2, 1, at(3))))).toEqual([
      64, 68,
    ]);
  });

  test('the mistaken score can be played for real afterwards', () => {
    const first = add(undefined, 0, at(1));
    expect(scores(clerk.merge(first, add(correct(first, 1, 1, at(2)), 0, at(3))))).toEqual([
      60, 64,
    ]);
  });
});

test('a correction leaves an equal game that another device typed', () => {
  const [a, b] = [correct(add(undefined, 0, 1), 1, 1, 3), add(undefined, 0, 2)];
  expect(scores(clerk.merge(a, b))).toEqual([60, 64]);
  expect(scores(clerk.merge(b, a))).toEqual([60, 64]);
});

test('of two corrections the later stands, on both devices', () => {
  const first = add(undefined, 0, 1);
  const [a, b] = [correct(correct(first, 1, 1, 2), 1, 2, 3), correct(first, 1, 3, 4)];
  expect([scores(clerk.merge(a, b)), scores(clerk.merge(b, a))]).toEqual([[72], [72]]);
});

test('a game that came by CSV is not added again by a backup', () => {
  const first = add(undefined, 0, 1);
  const edit = { kind: 'import', bytes: Buffer.from(clerk.csv(first, ',')), format: 'classic' };
  expect(scores(clerk.merge(clerk.edit(undefined, edit, ALL).kept, first))).toEqual([60]);
});

test('a sheet of version 1 on two devices takes a correction, whatever its ids became', () => {
  const a = correct(clerk.merge(undefined, version1), 3, 1, 9);
  expect(a).toMatchObject({ version: 2, series: 5 });
  expect(scores(clerk.merge(version1, a))).toEqual([63, 64, 73, 152]);
  const b = clerk.merge(clerk.merge(add(undefined, 5, 1), version1), a);
  expect(scores(clerk.merge(b, version1))).toEqual([63, 64, 73, 80, 152]);
});

test('the sample of version 2 opens, and still corrects the sample of version 1', () => {
  expect(scores(version2)).toEqual([60, 63, 77, 100, 152]);
  expect(scores(clerk.merge(version1, version2))).toEqual([60, 63, 77, 100, 152]);
});
