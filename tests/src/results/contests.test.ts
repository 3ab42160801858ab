import { expect, test } from 'vitest';
import { contestKey, contestLabel, CONTESTS, recordOf } from '../../../src/results/contests.ts';
import { gamesIn, isFinishedGame, withGames } from '../../../src/results/history.ts';
import { joined } from '../../../worker/sjoel/contest.ts';
import version1 from '../../fixtures/history-v1.json';
import version2 from '../../fixtures/history-v2.json';

const by = (aid, more) => ({ aid, keys: false, swayed: false, ...more });

test('every contest has a record and a label of its own', () => {
  const names = CONTESTS.flatMap((contest) => [
    recordOf('classic', contest),
    contestLabel(contest),
  ]);
  expect(new Set(names).size).toBe(20);
});

test('best scores from before the three aids count under the aid that they were made with', () => {
  const contests = [by('guided'), by('guided', { swayed: true }), by('easy'), by('free')];
  expect(contests.map((contest) => recordOf('20-2', contest))).toEqual([
    '20-2/exact',
    '20-2/real-hand',
    '20-2/easy',
    '20-2/free',
  ]);
});

test('a game counts under the most help that it had, which is always a listed contest', () => {
  expect(joined(by('guided'), by('free', { keys: true }))).toEqual(by('guided', { keys: true }));
  const all = CONTESTS.flatMap((a) => CONTESTS.map((b) => contestKey(joined(a, b))));
  expect(new Set(all)).toEqual(new Set(CONTESTS.map(contestKey)));
});

test('a version 1 history opens whole, each game under its aid', () => {
  const games = gamesIn(version1);
  const swayed = by('guided', { swayed: true });
  const contests = [swayed, swayed, swayed, null, by('easy'), by('guided')];
  expect(games).toEqual(version1.games.map((game, at) => ({ ...game, contest: contests[at] })));
  expect(games.every(isFinishedGame)).toBe(true);
});

test('a game that is added to it makes it version 2, and what was no game is left as it was', () => {
  const junk = [null, {}, { contest: 'toString' }];
  const stored = { version: 1, games: [...version1.games, ...junk] };
  expect(withGames(version2.games)(stored)).toEqual({
    version: 2,
    games: [...gamesIn(version1), ...junk, ...version2.games],
  });
});

test('the frozen version 2 history opens whole', () => {
  expect(gamesIn(version2).filter(isFinishedGame)).toEqual(version2.games);
});
