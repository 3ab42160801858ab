import { expect, test } from 'vitest';
import { habitOver } from '../../../src/players/habit.ts';
import { swarm } from '../../../src/results/review/swarm.ts';

const reviews = (...games) =>
  games.map((costs) => ({
    costs: Object.entries(costs).map(([cause, points]) => ({ cause, points })),
  }));

test('a player’s habit is the one named most often, with what it cost wherever it was found', () => {
  const studies = reviews({ soft: 9 }, { scatter: 40 }, { lean: 8, soft: 2 }, {}, { soft: 4 });
  expect(habitOver(studies)).toEqual({
    cause: 'soft',
    costs: [9, null, 2, null, 4],
    found: 3,
    points: 5,
  });
});

test('what is named once, or in under a third of the games, is no habit', () => {
  expect(habitOver(reviews({ soft: 9 }, { lean: 3 }, {}))).toBeNull();
  expect(habitOver(reviews({ soft: 9 }, { soft: 3 }, {}, {}, {}, {}, {}))).toBeNull();
});

test('marks on one spot lie apart while there is room, and always in their strip', () => {
  const outs = (length) =>
    swarm(
      Array.from({ length }, () => ({ y: 20, fate: 'in' })),
      2,
      10,
    ).map(({ out }) => out);
  expect(outs(3)).toEqual([1, 3, 5]);
  expect(Math.max(...outs(90))).toBeCloseTo(9);
});
