// The files in tests/fixtures/sheets that each stand for a kind of sheet. Its README says where they are from.
import { expect, test } from 'vitest';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { imported, preview } from './sheets.ts';
import { Device, fixture } from './support.ts';

test.each([
  [
    'merged-dates.xlsx',
    '12-04 Anna 120 121 122',
    '12-04 Bas 100 101 102',
    '12-11 Anna 130 131 132',
    '12-11 Bas 110 111 112',
  ],
  [
    'merged-class.xlsx',
    '11-06 Ans/A 140 131',
    '11-06 Bas/A 135 130',
    '11-06 Cor/B 110 112',
    '11-06 Dirk/B 120 111',
  ],
  [
    'zero-for-absent.csv',
    '11-06 Ans 120',
    '11-06 Bas 100',
    '11-13 Bas 102',
    '11-20 Ans 124',
    '11-20 Bas 104',
  ],
  ['row-of-zeros.csv', '11-06 Ans 120 122 124'],
  [
    'class-captions.csv',
    '11-06 Ans/A 130 131',
    '11-06 Bas/Hoofdklasse 140 142',
    '11-06 Cor/2e 120 121',
    '11-06 Dini/Dames A 110 112',
  ],
  ['footer-rows.csv', '11-06 Ans 130 132', '11-06 Bas 120 122'],
  ['hidden-sheet.xlsx', '11-06 Ans 140 131'],
  [
    'tabs-without-year.xlsx',
    '11-06 Ans 140 131',
    '11-06 Bas 120 100',
    '11-13 Ans 139 131',
    '11-13 Bas 121 100',
  ],
  ['chart-tab.xlsx', '12-18 Anna 120 124', '12-18 Bas 110 111'],
  ['two-row-header.xlsx', '11-06 Ans 140 131 120', '11-06 Bas 135 130 100'],
  ['name-once.csv', '12-04 Ans 120 124', '12-04 Bas 98'],
  ['dates-1904.xlsx', '11-06 Ans 120'],
])('%s has its games', async (name, ...games) => {
  expect((await imported(fixture(name))).toSorted()).toEqual(games);
  const { rows } = await readResults(fixture(name));
  expect(new Set(rows.map(({ date }) => date.slice(0, 4)))).toEqual(new Set(['2026']));
  expect((await preview(fixture(name))).differences.items).toEqual([]);
});

test.each([
  ['merged-name.xlsx', 6],
  ['subtotals.xlsx', 12],
  ['numbers-restart.xlsx', 12],
])('%s has 60 games, and its %i sums agree', async (name, agreed) => {
  expect((await readResults(fixture(name))).rows).toHaveLength(60);
  expect(await preview(fixture(name))).toMatchObject({
    agreed,
    doubles: [],
    differences: { count: 0 },
  });
  const device = await new Device().import(fixture(name));
  expect(device.event().plan).toMatchObject({
    name: 'NK Dames',
    date: '2019-04-20',
    stages: [{ games: 20 }],
  });
  expect(device.places()).toEqual(['1 Ans 2719', '2 Bea 2715', '3 Cis 2690']);
});

test('Dirk wins the class that a merged cell gives him', async () => {
  const device = await new Device().import(fixture('merged-class.xlsx'));
  expect(device.places('main', 'B')).toEqual(['1 Dirk 231', '2 Cor 222']);
});

test('a title gives the format, and captions the classes', async () => {
  const { format, name, players, agreed } = await preview(fixture('title-20-2.xlsx'));
  expect([format, name, agreed]).toEqual(['20-2', 'NK 20-2', 18]);
  expect(
    players.items.map((each) => `${each.class} ${(each.total / each.games).toFixed(2)}`),
  ).toEqual([
    'Heren A 93.93',
    'Heren A 93.00',
    'Heren A 91.40',
    'Dames A 89.30',
    'B 88.33',
    'C 79.70',
    'C 78.57',
    'E 71.30',
    'E 69.27',
  ]);
});

test('a bare 0 is no game until it is switched on, and then the sheet’s average differs', async () => {
  const bytes = fixture('zero-for-absent.csv');
  expect(await preview(bytes)).toMatchObject({ zeros: 1, agreed: 4, added: 5 });
  const { zeros, added, differences } = await preview(bytes, { zeros: true });
  expect([zeros, added]).toEqual([1, 6]);
  expect(differences.items).toMatchObject([
    { row: 1, column: 5, why: { values: [2, '122,00', 81.33] } },
  ]);
});

test('a hidden sheet is listed, and can be switched on', async () => {
  const bytes = fixture('hidden-sheet.xlsx');
  expect((await preview(bytes)).sheets[1]).toEqual({
    name: 'Voorbeeld',
    isHidden: true,
    isOn: false,
  });
  expect(await imported(bytes, { sheets: { 1: true } })).toEqual([
    '11-06 Ans 140 131',
    '11-06 Test 100 100',
  ]);
});

test.each([
  ['ranking-points.csv', 'rankingPoints', /“Punten”.* ranking points.* cell D2\.$/],
  [
    'formula-no-result.xlsx',
    'noResult',
    /^Sheet “Blad1”.*“=5\*20\+8” was saved without its result.* cell B3\.$/,
  ],
])('%s is refused with its cause, and asked about in the preview', async (name, code, reason) => {
  const bytes = fixture(name);
  expect((await readResults(bytes)).reason).toMatch(reason);
  const { questions } = await preview(bytes);
  expect(new Set(questions.items.map(({ why }) => why.code))).toEqual(new Set([code]));
  await expect(new Device().import(bytes)).rejects.toThrow('unanswered');
});
