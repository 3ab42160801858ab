import { expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { standings } from '../../../worker/score-sheet/standings.ts';
import sample from '../../fixtures/saves/score-sheet-v1.json';

const ALL = { day: '', page: 0 };
const csv = (...lines) => Buffer.from(['player,date,2,3,4,1', ...lines].join('\n'));
const imported = (kept, bytes) =>
  clerk.edit(kept, { kind: 'import', bytes, format: 'classic' }, ALL);
const scored = (player, points) => ({ player, counts: [0, 0, 0, points] });

test('a sheet of version 1 opens, and ranks games of 20 and of 30 discs apart', () => {
  const seen = clerk.look(sample, ALL);
  expect(seen.entries.map(({ score }) => score)).toEqual([63, 100, 152, 73]);
  expect(seen.standings).toEqual([
    { place: 1, player: 'Anna', games: 2, total: 173, average: 86.5 },
    { place: 2, player: 'Zoë', games: 1, total: 152, average: 152 },
  ]);
  expect(clerk.look({ ...sample, format: '20-2' }, ALL).standings).toMatchObject([{ total: 63 }]);
  expect(clerk.look(sample, { ...ALL, day: '2026-12-25' }).standings).toMatchObject([
    { total: 100 },
  ]);
});

test.each([
  [{ version: 3 }, 'newer'],
  [null, 'damaged'],
  [{ ...sample, entries: '[{' }, 'damaged'],
  [{ ...sample, nextId: 2 }, 'damaged'],
  [{ ...sample, entries: sample.entries.replace('[4,4,5,3]', '[9,9,9,9]') }, 'damaged'],
])('an unusable sheet cannot be edited (%#)', (kept, why) => {
  expect(clerk.look(kept, ALL)).toBe(why);
  expect(() => clerk.edit(kept, { kind: 'remove', id: 1 }, ALL)).toThrow(why);
});

test('ties share a place, and a full series gives way to the next', () => {
  const games = [scored('A', 9), scored('B', 5), scored('C', 5), scored('D', 1), scored('a', 7)];
  expect(standings(games, 1).map(({ place, total }) => [place, total])).toEqual([
    [1, 7],
    [2, 5],
    [2, 5],
    [4, 1],
  ]);
});

test('twin games in a file are both kept, and the file adds nothing a second time', () => {
  const twin = 'Anna,2026-12-25,4,4,5,3';
  const { kept, overview } = imported(undefined, csv(twin, twin));
  expect(overview.games).toBe(2);
  expect(imported(kept, csv(twin, twin)).overview).toEqual(overview);
  expect(clerk.preview(kept, csv(twin, twin, twin))).toMatchObject({ adds: 1, known: 2 });
});

test('imported games take the chosen format if they fit it', () => {
  const format = (counts) =>
    clerk.preview({ ...sample, format: '20-2' }, csv(`A,2026-12-25,${counts}`)).format;
  expect(['5,5,5,5', '6,5,5,5', '7,7,10,7'].map(format)).toEqual(['20-2', 'classic', 'federation']);
});

test('a large sheet is shown a page at a time', () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `P${at},2026-12-25,1,2,3,4`);
  const { overview } = imported(undefined, csv(...lines));
  expect(overview).toMatchObject({ games: 5000, pages: 250, unlisted: 4800 });
  expect(overview.entries).toHaveLength(20);
});
