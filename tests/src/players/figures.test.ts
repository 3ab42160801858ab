import { expect, test } from 'vitest';
import { formOf, gamesOf, rivalriesOf } from '../../../src/players/figures.ts';

const match = (seed, ...games) =>
  games.map(([player, score, computer = null], at) => ({
    id: `${seed}:${at}:${score}`,
    player,
    computer,
    score,
    rules: 'classic',
  }));

test('head to head goes game by game, and only within a match', () => {
  const games = [
    ...match(1, ['Anna', 100], ['Bram', 90], ['anna', 80], ['Bram', 80], ['Anna', 70]),
    ...match(2, ['Bram', 120], ['Anna', 99, 2], ['Cas', 10]),
    ...match(3, ['Robot', 140, 4], ['Bram', 101], ['Anna', 100]),
    ...match(4, ['Anna', 148]),
  ];
  const rows = rivalriesOf(games, 'Anna').map(({ rival, won, drawn, lost }) => [
    rival.player,
    won,
    drawn,
    lost,
  ]);
  expect(rows).toEqual([
    ['Bram', 1, 1, 1],
    ['Robot', 0, 0, 1],
  ]);
  expect(gamesOf(games, 'ANNA').map(({ score }) => score)).toEqual([100, 80, 70, 100, 148]);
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
