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

test('a long write and a long read tell how far they are, and every value keeps its key', async () => {
  const entries = Array.from({ length: 4100 }, (_, at) => [`long:${10_000 + at}`, at]);
  const [written, read] = [[], []];
  const changes = entries.map(([key, value]) => [key, () => value]);
  await database.transact(changes, (share) => written.push(share));
  expect(await database.readAll('long:', (share) => read.push(share))).toEqual(entries);
  expect(read).toEqual([1 / 3, 2 / 3, 1]);
  expect(written).toEqual(written.toSorted((a, b) => a - b));
  expect(written.at(-1)).toBeGreaterThan(0.9);
});
