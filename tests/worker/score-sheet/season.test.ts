import { expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { NEW_CLUB } from '../../../worker/score-sheet/season/club.ts';
import { csv, Device } from './support.ts';

const EDE = { evenings: 5, renewal: 'each', decimals: 1, perGame: 0, overPar: 0, perPoint: 1 };
const SCHIJF = { evenings: 10, renewal: 'block', decimals: 0, perGame: 2, overPar: 5, perPoint: 0 };

/** Ten games that make this total. */
const ten = (total) => Array.from({ length: 10 }, (_, at) => Math.floor((total + at) / 10));

async function club(rules, evenings) {
  const device = await new Device().do({ kind: 'club', club: { ...NEW_CLUB, ...rules } });
  for (const [at, games] of evenings.entries())
    await device.play({ date: `2026-10-${10 + at}`, games: 10 }, { Ans: games });
  return device;
}

const season = ({ stored }, outlook) =>
  clerk.season(stored, { year: null, discs: null, measure: 'average', ...outlook });

// The figures are those that Sjoelvereniging Ede publishes.
test('at Ede, five evenings give an average of 102.4, and so a par of 1024', async () => {
  const device = await club({ points: EDE }, [1000, 1020, 980, 1050, 1070].map(ten));
  expect(season(device).members).toMatchObject([{ average: 102.4, toBeat: 102.4, points: 0 }]);
  await device.play({ date: '2026-11-01', games: 10 }, { Ans: ten(1010) });
  expect(device.view().tables[0].placings).toMatchObject([{ par: 1024, points: -14 }]);
  expect(season(device).members).toMatchObject([{ toBeat: 102.6, points: -14, attended: 6 }]);
});

// The figures are those that Schijf '83 publishes.
test.each([
  [Array(10).fill(120), 20],
  [[...Array(9).fill(120), 121], 25],
  [[...Array(9).fill(119), 148], 7],
  [Array(10).fill(119), 0],
  [[148], 2],
])('at Schijf ’83, 120.53 counts as 120, and %j earn %i', async (games, points) => {
  const device = await club({ points: SCHIJF }, [...Array(9).fill(1200), 1253].map(ten));
  expect(season(device).members).toMatchObject([{ average: 120.53, toBeat: 120 }]);
  await device.play({ date: '2026-11-01', games: 10 }, { Ans: games });
  expect(device.view().tables[0].placings).toMatchObject([{ par: 120 * games.length, points }]);
  expect(season(device).members).toMatchObject([{ toBeat: 120, points }]);
});

test('a season has its own evenings, with attendance, bests and classes by the club’s limits', async () => {
  const device = await club(
    {
      classes: [
        { name: 'A', from: 110 },
        { name: 'B', from: 0 },
      ],
    },
    [],
  );
  const games = [
    'Ans,2026-07-31,60',
    'Ans,2026-08-01,100',
    'Ans,2027-01-08,120',
    'Bas,2027-01-08,109',
  ];
  await device.import(csv('name,date,score', ...games));
  await device.play({ date: '2027-02-01', inSeason: false }, { Ans: [10] });
  await device.play({ date: '2027-02-02', format: '20-2' }, { Ans: [80] });
  expect(season(device)).toMatchObject({
    years: [2026, 2025],
    allDiscs: [30, 20],
    events: 2,
    members: [
      { name: 'Ans', attended: 2, games: 2, average: 110, best: 120, class: 'A' },
      { name: 'Bas', attended: 1, average: 109, class: 'B', place: 2, classPlace: 1 },
    ],
  });
  expect(season(device, { year: 2025 }).members).toMatchObject([{ average: 60, class: 'B' }]);
  expect(season(device, { discs: 20 }).members).toMatchObject([{ average: 80 }]);
  await device.play({ date: '2027-09-01' }, {});
  expect(clerk.roster(device.stored, device.key)).toEqual([
    { name: 'Ans', class: 'A' },
    { name: 'Bas', class: 'B' },
  ]);
});

test('a typed loose game counts for no season until its day is switched on, and the day needs no name', async () => {
  const device = await new Device().play({}, { Ans: [100, 110] });
  const averages = () =>
    clerk.season(device.stored, { measure: 'average' }).members.map(({ average }) => average);
  const warmUp = { player: 'Ans', date: '2026-10-16', format: 'classic', counts: [1, 1, 1, 1] };
  const switchTo = (inSeason) => {
    const { final: _, ...plan } = device.view().plan;
    return device.edit({ kind: 'plan', plan: { ...plan, inSeason } });
  };
  await device.do({ kind: 'add', game: warmUp });
  await device.score('Ans', 2, 20);
  expect([averages(), device.view().plan.inSeason]).toEqual([[105], false]);
  expect(clerk.evenings(device.stored, 'Ans').map(({ total }) => total)).toEqual([210, 40]);

  await device.import(csv('player,date,score', 'Ans,2026-10-16,120'), { name: '' });
  await device.do({ kind: 'add', game: warmUp });
  await switchTo(false);
  expect([averages(), device.view().isPartlyInSeason]).toEqual([[110], true]);

  await switchTo(true);
  await device.do({ kind: 'add', game: warmUp });
  expect([averages(), device.view().plan.inSeason]).toEqual([[410 / 7], true]);
  await switchTo(false);
  expect(averages()).toEqual([105]);
});
