import { expect, test } from 'vitest';
import { againstPar, POINT_SYSTEMS } from '../../../worker/score-sheet/season/par.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Device } from './support.ts';

/** Ten games that make this total. */
const ten = (total) => Array.from({ length: 10 }, (_, at) => Math.floor((total + at) / 10));

/** Each evening has the games by player, a day after the one before. */
function club(rules, evenings = [], plan = {}) {
  const device = new Device().do({ kind: 'club', edit: { kind: 'rules', rules } });
  for (const [at, scores] of evenings.entries())
    device.play({ date: `2026-10-${10 + at}`, games: 10, ...plan }, scores);
  return device;
}

const byAns = (totals) => totals.map((total) => ({ Ans: ten(total) }));
const season = ({ stored }, outlook = {}) => sheetApi.season(stored, outlook);
const news = ({ stored }, outlook = {}) => sheetApi.seasonNews(stored, outlook);
const places = (device, outlook) => {
  const { members, measure } = season(device, outlook);
  return members.map((row) => `${row.place} ${row.name} ${row[measure]}`);
};

/** What the last event's own standings say of Ans. */
function lastAgainstPar(device) {
  const { averages, rules } = sheetApi.handicaps(device.stored, device.key);
  const round = device.round();
  return againstPar(round, round.rows[0], averages.get(device.member('Ans').id), rules);
}

// The figures are those that Sjoelvereniging Ede publishes.
test('at Ede, five evenings give an average of 102.4, and so a par of 1024', () => {
  const device = club({ points: POINT_SYSTEMS.overPar }, byAns([1000, 1020, 980, 1050, 1070]));
  expect(season(device).members).toMatchObject([{ average: 102.4, toBeat: 102.4, points: 0 }]);
  device.play({ date: '2026-11-01', games: 10 }, { Ans: ten(1010) });
  expect(lastAgainstPar(device)).toEqual({ par: 1024, points: -14 });
  expect(season(device).members).toMatchObject([{ toBeat: 102.6, points: -14, attended: 6 }]);
});

// The figures are those that Schijf '83 publishes.
test.each([
  [Array(10).fill(120), 20],
  [[...Array(9).fill(120), 121], 25],
  [[...Array(9).fill(119), 148], 7],
  [Array(10).fill(119), 0],
  [[148], 2],
])('at Schijf ’83, 120.53 counts as 120, and %j earn %i', (games, points) => {
  const device = club({ points: POINT_SYSTEMS.perGame }, byAns([...Array(9).fill(1200), 1253]));
  expect(season(device).members).toMatchObject([{ average: 120.53, toBeat: 120 }]);
  device.play({ date: '2026-11-01', games: 10 }, { Ans: games });
  expect(lastAgainstPar(device)).toEqual({ par: 120 * games.length, points });
  expect(season(device).members).toMatchObject([{ toBeat: 120, points }]);
});

test('a season has its own evenings, with attendance, bests and classes by the club’s limits', () => {
  const classes = [
    { name: 'A', from: 110 },
    { name: 'B', from: 0 },
  ];
  const device = club({ classes })
    .play({ date: '2026-07-31' }, { Ans: [60] })
    .play({ date: '2026-08-01' }, { Ans: [100] })
    .play({ date: '2027-01-08' }, { Ans: [120], Bas: [109] })
    .play({ date: '2027-02-01', inSeason: false }, { Ans: [10] })
    .play({ date: '2027-02-02', format: '20-2' }, { Ans: [80] })
    .play({ date: '2027-09-01' }, {});
  expect(season(device)).toMatchObject({
    years: [2026, 2025],
    allDiscs: [30, 20],
    keys: { length: 2 },
    members: [
      { name: 'Ans', attended: 2, games: 2, average: 110, best: 120, class: 'A' },
      { name: 'Bas', attended: 1, average: 109, class: 'B', place: 2, classPlace: 1 },
    ],
  });
  expect(season(device, { year: 2025 }).members).toMatchObject([{ average: 60, class: 'B' }]);
  expect(season(device, { discs: 20 }).members).toMatchObject([{ average: 80 }]);
  expect(sheetApi.evenings(device.stored, 'ans').map(({ total }) => total)).toEqual([
    60, 100, 120, 10, 80,
  ]);
});

test('two games lead no season that asks for more evenings, and still show', () => {
  const evenings = [{ 'Ans/A': [100], 'Gast/A': [140, 144] }, { 'Ans/A': [110] }];
  expect(places(club({}, evenings))).toEqual(['1 Gast 142', '2 Ans 105']);
  const device = club({ leastEvenings: 2 }, evenings);
  expect(places(device)).toEqual(['1 Ans 105', 'null Gast 142']);
  expect(season(device).members.map(({ classPlace }) => classPlace)).toEqual([1, null]);
});

test('a season of points by place is ranked by them, unless another measure is asked for', () => {
  const evenings = [
    { Ans: [101], Bas: [100], Cor: [90] },
    { Ans: [101], Bas: [140], Cor: [120] },
    { Ans: [101], Cor: [100] },
  ];
  const device = club({}, evenings, { form: 'placePoints' });
  expect(places(device)).toEqual(['1 Ans 13', '2 Cor 11', '3 Bas 9']);
  expect(places(device, { measure: 'best' })).toEqual(['1 Bas 140', '2 Cor 120', '3 Ans 101']);
});

test('evening totals give an average, but no best game and no 148', () => {
  const device = club({}, [{ Ans: [1024] }, { Ans: [1001] }], { form: 'totals', games: 1 });
  expect(season(device)).toMatchObject({
    measures: ['average', 'attended'],
    members: [{ games: 20, average: 101.25, best: 0, bestEvening: 1024 }],
  });
  expect(news(device)).toMatchObject({ bestGames: [], perfect: { by: [] } });
});

test('the news has only this season’s best games and 148s, and who rose on its last day', () => {
  const device = club({}, [
    { Ans: [148, 100], Bas: [120], Cor: [110], Dirk: [100] },
    { Ans: [148], Bas: [60], Cor: [120], Dirk: [140], Els: [141] },
  ])
    .play({ date: '2025-10-10' }, { Bas: [148] })
    .play({ date: '2026-10-20', inSeason: false }, { Cor: [148] });
  expect(news(device)).toMatchObject({
    date: '2026-10-11',
    bestGames: [
      { name: 'Ans', total: 148 },
      { name: 'Els', total: 141 },
      { name: 'Dirk', total: 140 },
    ],
    perfect: { score: 148, by: [{ name: 'Ans', times: 2 }] },
    rose: [{ name: 'Dirk', from: 4, to: 3 }],
  });
});

test('nobody rises on a season’s first day, whatever the season before', () => {
  const device = club({}, [{ Ans: [120], Bas: [100] }]);
  device.play({ date: '2027-09-01' }, { Ans: [100], Bas: [120] });
  expect(news(device).rose).toEqual([]);
  device.play({ date: '2027-09-08' }, { Ans: [140], Bas: [100] });
  expect(news(device).rose).toEqual([{ name: 'Ans', from: 2, to: 1 }]);
});
