import { expect, test } from 'vitest';
import { formOf, gamesOf, rivalriesOf } from '../../../src/players/figures.ts';

const whoIs = (name, level) =>
  level ? { kind: 'computer', level, name } : { kind: 'player', id: name.toLowerCase(), name };

const match = (seed, ...games) =>
  games.map(([name, score, level], at) => ({
    id: `${seed}:${at}:${score}`,
    who: whoIs(name, level),
    score,
    rules: 'classic',
  }));

const rowsOf = (games, player, records = new Map()) =>
  rivalriesOf(games, records, player).map(({ rival, won, drawn, lost }) => [
    rival.who.name,
    won,
    drawn,
    lost,
  ]);

test('head to head goes game by game, and only within a match', () => {
  const games = [
    ...match(1, ['Anna', 100], ['Bram', 90], ['Anna', 80], ['Bram', 80], ['Anna', 70]),
    ...match(2, ['Bram', 120], ['Anna', 99, 2], ['Cas', 10]),
    ...match(3, ['Robot', 140, 4], ['Bram', 101], ['Anna', 100]),
    ...match(4, ['Anna', 148]),
  ];
  expect(rowsOf(games, 'anna')).toEqual([
    ['Bram', 1, 1, 1],
    ['Robot', 0, 0, 1],
  ]);
  expect(gamesOf(games, 'anna').map(({ score }) => score)).toEqual([100, 80, 70, 100, 148]);
});

test('each seat counts against a third, also where two have one player and one name', () => {
  const games = match(1, ['Abraham', 100], ['Cas', 90], ['Abraham', 95]);
  const records = new Map([['1', { seats: games, results: games }]]);
  expect(rowsOf(games, 'cas', records)).toEqual([['Abraham', 0, 0, 2]]);
  expect(rowsOf(games, 'abraham', records)).toEqual([['Cas', 2, 0, 0]]);
});

test('a game that its match went on without counts in no head to head', () => {
  const games = match(1, ['Anna', 100], ['Bram', 90]);
  const [first] = match(1, ['Anna', 20]);
  const records = new Map([['1', { seats: games, results: games }]]);
  expect(rowsOf([{ ...first, isApart: true }, ...games], 'bram')).toEqual([['Anna', 0, 0, 1]]);
  expect(rowsOf([first, ...games], 'anna', records)).toEqual([['Bram', 1, 0, 0]]);
});

test('form is the last five games of the latest kind, against the five before', () => {
  const own = match(
    1,
    ...[1, 90, 90, 90, 90, 90, 100, 100, 100, 100, 110].map((score) => ['Anna', score]),
  );
  const others = [
    { rules: 'quick', score: 60 },
    { rules: 'classic', board: 3, score: 5 },
  ];
  expect(formOf(own.toSpliced(8, 0, ...others))).toMatchObject({ mean: 102, change: 12 });
  expect(formOf([...own, others[0]])).toMatchObject({ mean: 60, change: null });
  expect(formOf([])).toBeNull();
});
