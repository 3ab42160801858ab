import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnreadable, Store } from '../../../../src/shell/storage/store.ts';
import { Disk } from './disk.ts';

function storeOver(more) {
  const [disk, trouble] = [Object.assign(new Disk(), more), {}];
  const store = new Store(disk.connect(), (now) => Object.assign(trouble, now));
  return { disk, trouble, store };
}

const append =
  (item) =>
  (list = []) => [...list, item];

test('whichever writes fail, every change is made once and in order', async () => {
  const property = fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1 }), async (failures) => {
    const left = [...failures];
    const { store, disk, trouble } = storeOver({ fails: () => left.shift() });
    const written = await Promise.all(failures.map((_, at) => store.change('list', append(at))));
    expect([written, trouble.isOwing]).toEqual([failures.map((fails) => !fails), failures.at(-1)]);
    const all = [...failures.keys()];
    expect([await store.read('list'), await store.readAll()]).toEqual([all, [['list', all]]]);
    await store.retry();
    expect([disk.stored.get('list'), trouble.isOwing]).toEqual([all, false]);
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

test('what is owed is told once when it is written, and changes that go together are never owed', async () => {
  let [broken, told] = [true, 0];
  const { store, disk } = storeOver({ fails: () => broken });
  await store.change('a', append(1), () => told++);
  expect(await store.changeAll([['b', append(2)]])).toBe(false);
  expect([store.owedUnder('a'), store.owedUnder('b'), told]).toEqual([[1], undefined, 0]);
  broken = false;
  for (let tries = 0; tries < 2; tries++) await store.retry();
  expect([[...disk.stored], told]).toEqual([[['a', [1]]], 1]);
});

test('a read that fails is not an empty one, and is trouble until that very read works', async () => {
  let broken = true;
  const { store, disk, trouble } = storeOver({ fails: (kind) => kind === 'read' && broken });
  await store.change('a', append(1));
  await expect(store.read('a')).rejects.toSatisfy(isUnreadable);
  await expect(store.readAll()).rejects.toSatisfy(isUnreadable);
  await store.retry();
  expect(trouble).toEqual({ isOwing: false, isUnreadable: true });
  broken = false;
  await store.read('b');
  expect(trouble.isUnreadable).toBe(true);
  await store.retry();
  expect([trouble.isUnreadable, disk.stored.get('a')]).toEqual([false, [1]]);
});

test('a change that cannot fit holds up no other, and one that takes its place is written', async () => {
  const { store, disk, trouble } = storeOver({ quota: 100 });
  expect(await store.change('large', () => 'x'.repeat(200))).toBe(false);
  expect(await store.change('small', append(1))).toBe(true);
  expect(await store.changeAll([['other', append(2)]])).toBe(true);
  expect([[...disk.stored.keys()], trouble.isOwing]).toEqual([['small', 'other'], true]);
  expect(await store.change('large', () => 'x')).toBe(true);
  expect([disk.stored.get('large'), trouble.isOwing]).toEqual(['x', false]);
});
