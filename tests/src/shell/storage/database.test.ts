import { IDBDatabase, IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { database } from '../../../../src/shell/storage/database.ts';

beforeAll(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
});
afterAll(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('every write but a game’s save waits for the disk', async () => {
  const opened = vi.spyOn(IDBDatabase.prototype, 'transaction');
  for (const keys of [['event:1'], ['room:1'], ['save:quoridor', 'game:1'], ['save:quoridor']])
    await database.transact(keys.map((key) => [key, () => 1]));
  const writes = opened.mock.calls.filter(([, mode]) => mode === 'readwrite');
  expect(writes.map(([, , { durability }]) => durability)).toEqual([
    'strict',
    'strict',
    'strict',
    'default',
  ]);
});

test('a change that throws calls off those beside it', async () => {
  const refuse = () => {
    throw new Error('No.');
  };
  const changes = [
    ['whole:a', () => 1],
    ['whole:b', refuse],
  ];
  await expect(database.transact(changes)).rejects.toBeDefined();
  expect(await database.readAll('whole:')).toEqual([]);
});
