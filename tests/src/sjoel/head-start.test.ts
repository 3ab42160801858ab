import { expect, test } from 'vitest';
import { recentScores } from '../../../src/sjoel/match/recent.ts';
import { headStarts } from '../../../worker/sjoel/match/head-start.ts';
import { runningTotals, standings } from '../../../worker/sjoel/match/standings.ts';
import { gamesOf, shares } from '../../bench/head-start.js';
import { guest, matchOf } from '../../worker/sjoel/support/matches.ts';

test('the strongest gets none, and one odd game hardly moves another’s', () => {
  expect(
    headStarts([
      [20, 22, 24],
      [40, 42, 44],
      [41, 43, 2],
    ]),
  ).toEqual([20, 0, 1]);
  expect(headStarts([[30], [30]])).toEqual([0, 0]);
});

test('only the last ten uncoached games with these rules and this aid count', () => {
  const game = (score, more) => ({ score, rules: 'quick', contest: { aid: 'easy' }, ...more });
  const others = [{ rules: 'classic' }, { coached: true }, { contest: { aid: 'free' } }];
  const own = Array.from({ length: 12 }, (_, score) => game(score));
  const all = [...own, ...others.map((more) => game(60, more))];
  expect(recentScores(all, 'quick', 'easy')).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test('it stands in the totals from the first slide, for every game of a series', () => {
  const match = matchOf([guest('Anna'), { ...guest('Bram'), headStart: 7 }], { games: 5 });
  expect(runningTotals(match)).toEqual([0, 35]);
  const results = [{ score: 40 }, { score: 10 }];
  expect(standings({ ...match, results })).toMatchObject([
    { seat: 1, place: 1, total: 45, headStart: 35 },
    { seat: 0, place: 2, total: 40, headStart: 0 },
  ]);
});

test.each([
  ['beginner', 'easy', 'family', 'free'],
  ['beginner', 'free', 'expert', 'free'],
])('a %s with %s and a modelled %s with %s each win 35 to 65%', (...names) => {
  const pair = [names.slice(0, 2), names.slice(2)].map(([hand, aid]) => ({
    aid,
    now: gamesOf(hand, aid, 'quick', 60),
  }));
  const least = (given) => Math.min(...shares(pair, { earlier: 10, matches: 500, given }));
  expect(least(false)).toBeLessThan(0.2);
  expect(least(true)).toBeGreaterThan(0.35);
});
