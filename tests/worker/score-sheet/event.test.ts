import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import { canTotal } from '../../../worker/score-sheet/formats.ts';
import { Device, places, PLAN } from './support.ts';

const played = (plan, scores) => new Device().play(plan, scores);
const names = (count) => Array.from({ length: count }, (_, at) => `P${at}`);
const FIELD = {
  'Ans/A': [120, 100],
  'Bas/A': [110, 110],
  'Cor/B': [100, 100],
  'Dirk/B': [90, 140],
};

test('standings are overall and by class, and ties share a place or go to the highest game', async () => {
  const device = await played({ classes: ['A', 'B'] }, FIELD);
  expect(device.view().tables.map(places)).toEqual([
    ['1 Dirk/B 230', '2 Ans/A 220', '2 Bas/A 220', '4 Cor/B 200'],
    ['1 Ans/A 220', '1 Bas/A 220'],
    ['1 Dirk/B 230', '2 Cor/B 200'],
  ]);
  await device.edit({ kind: 'plan', plan: { ...PLAN, classes: ['Top', 'B'], ties: 'highest' } });
  expect(device.view().tables[1]).toMatchObject({ class: 'Top' });
  expect(places(device.view().tables[1])).toEqual(['1 Ans/A 220', '2 Bas/A 220']);
});

test('a final takes all who tie for its last place, and leaves the standings as they were', async () => {
  const device = await played({}, FIELD);
  const before = device.view().tables;
  await device.edit({ kind: 'final', final: { size: 2, games: 1, byClass: false } });
  expect(device.view().final.rows.map(({ name }) => name)).toEqual(['Ans/A', 'Bas/A', 'Dirk/B']);
  await device.score('Dirk/B', 1, 60, 'final');
  await device.score('Bas/A', 1, 61, 'final');
  expect(await device.score('Cor/B', 1, 99, 'final')).toBe('gone');
  const [final, ...rest] = device.view().tables;
  expect([places(final), rest]).toEqual([['1 Bas/A 61', '2 Dirk/B 60'], before]);
  await device.score('Cor/B', 1, 148);
  expect(device.view().passedOver).toEqual(['Cor/B']);
});

test('a final can be by class, and passes over whoever has left', async () => {
  const device = await played({ ties: 'highest' }, FIELD);
  await device.amend('Dirk/B', { class: 'B', until: 2 });
  await device.edit({ kind: 'final', final: { size: 1, games: 1, byClass: true } });
  expect(device.view().final.rows.map(({ name }) => name)).toEqual(['Ans/A', 'Cor/B']);
});

test.each([
  ['classic', '124', 124],
  ['classic', '4 4 5 3', 73],
  ['classic', '4+4+5+3+', 73],
  ['classic', '149', 'tooHigh'],
  ['classic', '8 8 8 7', 'tooManyDiscs'],
  ['classic', '4 4 5', 'fourCounts'],
  ['classic', '12.5', 'fourCounts'],
  ['classic', '-4', 'notScore'],
  ['20-2', '99', 'cannotTotal'],
  ['federation', '7 7 10 7', 152],
  ['federation', '157', 'tooHigh'],
])('in %s, %s is %s', async (format, text, outcome) => {
  const device = await played({ format }, { Ans: [] });
  expect((await device.score('Ans', 1, text)) ?? device.view().main.rows[0].total).toBe(outcome);
});

test('every total up to 148 can be made with 30 discs', () => {
  expect(
    Array.from({ length: 149 }, (_, total) => total).filter((total) => !canTotal(total, 'classic')),
  ).toEqual([]);
});

test('a change that would cost a score is refused', async () => {
  const device = await played({}, FIELD);
  const { stored } = device;
  expect([
    await device.edit({ kind: 'plan', plan: { ...PLAN, games: 1 } }),
    await device.edit({ kind: 'plan', plan: { ...PLAN, format: '20-2' } }),
    await device.amend('Ans/A', { name: 'bas/a' }),
    await device.try({ kind: 'create', plan: { ...PLAN, name: ' open' } }),
    await device.enter(names(497)),
  ]).toEqual(['gamesPlayed', 'notInFormat', 'nameTaken', 'eventTaken', 'tooManyEntrants']);
  expect(device.stored).toBe(stored);
});

test('a merger of two entrants keeps the games of both', async () => {
  const device = await played({}, { Ans: [100, 101], Anna: [102] });
  device.stored[device.key] = clerk.rename(device.stored[device.key], 'ans', 'Anna', 9);
  expect(device.view().tables[0].placings).toMatchObject([
    { name: 'Anna', scores: [102, 100, 101] },
  ]);
});

const loadsIn = (rows, at, boards) =>
  Array.from(
    { length: boards },
    (_, board) => rows.filter((row) => row.boards[at] === board + 1).length,
  );
const spread = (loads) => Math.max(...loads) - Math.min(...loads);

test('24 players on six boards stand four to a board, and play no board twice', async () => {
  const device = await played({ games: 5, boards: 6 }, {});
  await device.enter(names(24));
  const { rows } = device.view().main;
  for (let at = 0; at < 5; at++) expect(loadsIn(rows, at, 6)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(rows.filter(({ boards }) => new Set(boards).size < 5)).toEqual([]);
});

test('a rota stays even through an arrival and a departure, and what was played stays', async () => {
  const between = (min, max) => fc.integer({ min, max });
  const property = fc.asyncProperty(
    between(2, 30),
    between(1, 8),
    between(3, 10),
    async (count, boards, games) => {
      const device = await played({ games, boards }, {});
      await device.enter(names(count));
      await device.score('P0', 1, 100);
      const before = device.view().main.rows;
      await device.enter(['Late'], 2);
      expect(
        device
          .view()
          .main.rows.slice(0, count)
          .map((row) => row.boards),
      ).toEqual(before.map((row) => row.boards));
      await device.amend('P1', { until: 2 });
      const { rows } = device.view().main;
      expect(rows.map((row) => row.boards[0])).toEqual([...before.map((row) => row.boards[0]), 0]);
      for (let at = 0; at < games; at++) {
        expect(spread(loadsIn(rows, at, boards))).toBeLessThanOrEqual(1);
        const seated = rows.filter((row) => row.boards[at] > 0);
        expect(seated).toEqual(
          rows.filter(({ from, until }) => at + 1 >= from && at + 1 <= (until ?? games)),
        );
      }
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 60 });
});

test('two devices that each entered some cells end with the same event', async () => {
  const a = await played({}, { Ans: [100], Bas: [] });
  const b = a.copy();
  await a.score('Bas', 1, 90);
  await b.score('Ans', 2, 110);
  await b.score('Ans', 1, 101);
  const [ofA, ofB] = [a.stored, b.stored];
  expect(places(a.restore(ofB).view().tables[0])).toEqual(['1 Ans 211', '2 Bas 90']);
  expect(b.restore(ofA).view()).toEqual(a.view());
});
