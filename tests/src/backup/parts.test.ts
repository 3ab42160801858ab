import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../../src/backup/file.ts';
import { partOf } from '../../../src/backup/parts.ts';
import backup2 from '../../fixtures/backup-v2.json';
import history1 from '../../fixtures/history-v1.json';
import results from '../../fixtures/quoridor-results-v1.json';
import roster from '../../fixtures/roster-v1.json';

const by = (aid, more) => ({ aid, keys: false, swayed: false, ...more });
const read = (key, value) => partOf(key).read(key, value);
const fileOf = (parts) => JSON.stringify({ backupOf: 'sjoelbak', version: 1, parts });
const [game] = history1.games;

test('a version 1 history opens whole, each game under its aid', () => {
  const swayed = by('guided', { swayed: true });
  const contests = [swayed, swayed, swayed, null, by('easy'), by('guided')];
  expect(read('history', history1)).toEqual({
    entries: history1.games.map((each, at) => [
      `game:${each.id}`,
      { ...each, version: 2, contest: contests[at], hasScorecard: false },
    ]),
  });
});

test('a game that version 1 listed twice, with its link and without, is one game', () => {
  const games = ['7:0:Ab-_x', '7:0:91'].map((id) => ({ ...game, id }));
  expect(read('history', { version: 1, games }).entries.map(([key]) => key)).toEqual([
    'game:7:0:91',
    'game:7:0:91',
  ]);
});

test('whatever is stored, the backup that is written can be read, and has all that is sound', async () => {
  const sound = Object.entries(backup2.parts).filter(([key]) => !key.startsWith('save:'));
  const { text, leftOut } = await writeBackup([
    ...sound,
    ['game:junk', {}],
    ['game:future', { version: 99 }],
    ['scorecard:junk', 7],
    ['best:stone-wall', { easy: 300, medium: 'high', hard: 9999 }],
    ['match-set-up', null],
    ['damaged:sjoelbak:1', {}],
  ]);
  expect(leftOut).toEqual(['game:future', 'best:stone-wall']);
  const { changes } = await readBackup(text);
  expect(changes.map(([key, to]) => [key, to(undefined)])).toEqual([
    ...sound,
    ['best:stone-wall', { easy: 300 }],
  ]);
});

test('a version 1 backup with junk among its games and best scores is read without it', async () => {
  const { changes } = await readBackup(
    fileOf({ history: { version: 1, games: [{}, game, null] }, 'best:sjoelbak': 'junk' }),
  );
  expect(changes.map(([key]) => key)).toEqual(['game:a1', 'best:sjoelbak']);
});

test.each([
  [{ 'best:sjoelbak': { 'classic/exact': 9999 } }, 'impossibleBest', 9999],
  [{ 'best:sjoelbak': { '20-2/free': 101 } }, 'impossibleBest', 101],
  [{ history: { version: 1, games: [{ ...game, hits: [25, 5, 6, 4] }] } }, 'impossibleGame', 91],
  [{ history: { version: 1, games: [{ ...game, score: 149 }] } }, 'impossibleGame', 149],
  [{ history: { version: 1 } }, 'unreadable', 'history'],
])('the backup %j is refused', async (parts, code, value) => {
  const refused = await readBackup(fileOf(parts));
  expect([refused.code, refused.values[0]]).toEqual([code, value]);
});

test('a frozen game of Quoridor, solved puzzles and a day’s wall go through a backup whole', async () => {
  const { changes } = await readBackup((await writeBackup(Object.entries(results))).text);
  expect(changes.map(([key, to]) => [key, to(undefined)])).toEqual(Object.entries(results));
});

test('the frozen roster opens whole, and joins a device’s own without changing its players', () => {
  const [[key, brought]] = read('roster', roster).entries;
  expect(brought).toEqual(roster);
  const own = {
    version: 1,
    players: [{ name: 'ANNA', colour: 'pink', aid: 'easy' }],
    current: 'ANNA',
  };
  const merged = partOf(key).merge(brought);
  expect(merged(own)).toEqual({ ...own, players: [...own.players, ...roster.players.slice(1)] });
  expect([merged(undefined), merged({ version: 2 })]).toEqual([roster, { version: 2 }]);
});
