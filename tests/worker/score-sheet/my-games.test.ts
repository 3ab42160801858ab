import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import { costsOf } from '../../../worker/score-sheet/my-games/costs.ts';
import { byDiscs, figuresOf, sumOf } from '../../../worker/score-sheet/my-games/figures.ts';
import { isPerfect, whyNotFirstRound } from '../../../worker/score-sheet/my-games/game.ts';

const game = (typed, format = 'classic', firstRound = null) => ({
  date: '2026-11-06',
  format,
  firstRound,
  ...readTyped(String(typed), format),
});

test('the figures of three games', () => {
  expect(figuresOf([game(100, 'classic', 0), game(148, 'classic', 25), game(111)])).toEqual({
    average: { games: 3, hundredths: 11967 },
    best: 148,
    perfect: 1,
    firstRound: { games: 2, hundredths: 1250 },
    form: { recent: { games: 1, hundredths: 11100 }, earlier: { games: 2, hundredths: 12400 } },
  });
});

test('one game has no form, and of many the last ten are recent', () => {
  expect(figuresOf([game(90)]).form).toBeNull();
  const games = Array.from({ length: 35 }, (_, at) => game(at < 25 ? 90 : 100));
  expect(figuresOf(games).form).toEqual({
    recent: { games: 10, hundredths: 10000 },
    earlier: { games: 25, hundredths: 9000 },
  });
});

test('games of 20 discs stand apart from those of 30', () => {
  const [classic, twenty, federation] = [game(90), game(60, '20-2'), game(150, 'federation')];
  expect([...byDiscs([classic, twenty, federation])]).toEqual([
    [30, [classic, federation]],
    [20, [twenty]],
  ]);
});

test.each([
  [148, 'classic', true],
  [147, 'federation', false],
  [149, 'federation', true],
  [100, 'classic', false],
  [100, '20-2', true],
])('is %i in %s perfect? %s', (score, format, is) => expect(isPerfect({ score, format })).toBe(is));

test.each([
  ['4 4 5 3', 'classic', 16, undefined],
  ['4 4 5 3', 'classic', 17, 'moreThanAtEnd'],
  ['12', 'classic', 12, undefined],
  ['12', 'classic', 13, 'moreThanTotal'],
  ['148', 'classic', 30, undefined],
  ['148', 'classic', 31, 'notCount'],
  ['80', '20-2', 21, 'notCount'],
  ['80', '20-2', NaN, 'notCount'],
  ['152', 'federation', 22, undefined],
  ['153', 'federation', 29, 'twoBonusDiscs'],
  ['7 7 9 9', 'federation', 29, 'twoBonusDiscs'],
  ['7 7 9 9', 'federation', 30, undefined],
])('%s in %s, with %d in after the first round: %s', (typed, format, count, code) =>
  expect(whyNotFirstRound(count, game(typed, format)).code).toBe(code),
);

test.each([
  ['7 7 9 7', 'classic', [0, 0, 0, 0]],
  ['8 7 10 7', 'federation', [0, 0, 0, 0]],
  // It scores 130, and only the 1 is short.
  ['9 7 9 5', 'classic', [0, 0, 0, 1800]],
  // It scores 120, and is short of 1, 1, 3 and 1 discs.
  ['6 6 6 6', 'classic', [467, 467, 1400, 466]],
  ['4 5 5 3', '20-2', [800, 0, 0, 1600]],
])('%s in %s costs %j hundredths', (typed, format, parts) =>
  expect(costsOf([game(typed, format)], format === '20-2' ? 20 : 30).parts).toEqual(parts),
);

test('a total says nothing about the compartments', () => {
  expect(costsOf([game(120)], 30)).toBeNull();
  expect(costsOf([game(50), game('6 6 6 6')], 30)).toEqual(costsOf([game('6 6 6 6')], 30));
});

test('the parts always add up to the loss', () => {
  const discs = fc.array(fc.nat(3), { maxLength: 30, size: 'max' });
  const played = discs.map((all) =>
    game([0, 1, 2, 3].map((at) => all.filter((each) => each === at).length).join(' ')),
  );
  fc.assert(
    fc.property(fc.array(played, { minLength: 1 }), (games) => {
      const lost = sumOf(games.map(({ score }) => 148 - score));
      expect(sumOf(costsOf(games, 30).parts)).toBe(Math.round((100 * lost) / games.length));
    }),
    { seed: 148, numRuns: 300 },
  );
});
