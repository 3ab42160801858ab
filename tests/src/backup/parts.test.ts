import { expect, test } from 'vitest';
import { readBackup, writeBackup } from '../../../src/backup/file.ts';
import backup3 from '../../fixtures/backup-v3.json';
import history1 from '../../fixtures/history-v1.json';
import results from '../../fixtures/quoridor-results-v1.json';
import { contentOf, fileOf, started } from './devices.ts';

const [game] = history1.games;

test('whatever is stored, the backup that is written can be read, and has all that is sound', async () => {
  const sound = Object.entries(backup3.parts).filter(([key]) => !key.startsWith('save:'));
  const { text, leftOut } = await writeBackup([
    ...sound,
    ['played:junk', {}],
    ['played:future', { version: 99 }],
    ['slides:junk', 7],
    ['best:stone-wall', { easy: 300, medium: 'high', hard: 9999 }],
    ['match-set-up', null],
    ['damaged:sjoelbak:1', {}],
  ]);
  expect(leftOut).toEqual(['played:future', 'best:stone-wall']);
  const { changes } = await readBackup(text);
  expect(changes.map(([key, to]) => [key, to(undefined)])).toEqual([
    ...sound,
    ['best:stone-wall', { easy: 300 }],
  ]);
});

test('a version 1 backup with junk among its games and best scores is read without it', async () => {
  const { changes } = await readBackup(
    fileOf({ history: { version: 1, games: [{}, game, null] }, 'best:sjoelbak': 'junk' }, 1),
  );
  expect(changes.map(([key]) => key)).toEqual(['played:a1', 'players', 'best:sjoelbak:anna']);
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
  const [device, other] = [await started(results), await started()];
  await other.restore(await device.backup());
  expect(contentOf(other)).toEqual(contentOf(device));
});

test('players of a newer release are not written over', async () => {
  const device = await started({ players: { version: 3 } });
  await device.restore(fileOf({ players: backup3.parts.players }, 3));
  expect(contentOf(device)).toEqual({ players: { version: 3 } });
});
