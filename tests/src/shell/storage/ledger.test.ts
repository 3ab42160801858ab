import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnreadable, Ledger } from '../../../../src/shell/storage/ledger.ts';
import { Disk } from './disk.ts';

function ledgerOver(more) {
  const [disk, trouble] = [Object.assign(new Disk(), more), {}];
  const ledger = new Ledger(disk.connect(), (now) => Object.assign(trouble, now));
  return { disk, trouble, ledger };
}

const append =
  (item) =>
  (list = []) => [...list, item];

test('whichever writes fail, every change is made once and in order', async () => {
  const property = fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1 }), async (failures) => {
    const left = [...failures];
    const { ledger, disk, trouble } = ledgerOver({ fails: () => left.shift() });
    const written = await Promise.all(failures.map((_, at) => ledger.change('list', append(at))));
    expect([written, trouble.isOwing]).toEqual([failures.map((fails) => !fails), failures.at(-1)]);
    const all = [...failures.keys()];
    expect([await ledger.read('list'), await ledger.readAll()]).toEqual([all, [['list', all]]]);
    await ledger.retry();
    expect([disk.stored.get('list'), trouble.isOwing]).toEqual([all, false]);
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

test('what is owed is told once when it is written, and changes that go together are never owed', async () => {
  let [broken, told] = [true, 0];
  const { ledger, disk } = ledgerOver({ fails: () => broken });
  await ledger.change('a', append(1), () => told++);
  expect(await ledger.changeAll([['b', append(2)]])).toBe(false);
  expect([ledger.owedUnder('a'), ledger.owedUnder('b'), told]).toEqual([[1], undefined, 0]);
  broken = false;
  for (let tries = 0; tries < 2; tries++) await ledger.retry();
  expect([[...disk.stored], told]).toEqual([[['a', [1]]], 1]);
});

test('a read that fails is not an empty one, and is trouble until that very read works', async () => {
  let broken = true;
  const { ledger, disk, trouble } = ledgerOver({ fails: (kind) => kind === 'read' && broken });
  await ledger.change('a', append(1));
  await expect(ledger.read('a')).rejects.toSatisfy(isUnreadable);
  await expect(ledger.readAll()).rejects.toSatisfy(isUnreadable);
  await ledger.retry();
  expect(trouble).toEqual({ isOwing: false, isUnreadable: true });
  broken = false;
  await ledger.read('b');
  expect(trouble.isUnreadable).toBe(true);
  await ledger.retry();
  expect([trouble.isUnreadable, disk.stored.get('a')]).toEqual([false, [1]]);
});

test('a change that cannot fit holds up no other, and one that takes its place is written', async () => {
  const { ledger, disk, trouble } = ledgerOver({ quota: 100 });
  expect(await ledger.change('large', () => 'x'.repeat(200))).toBe(false);
  expect(await ledger.change('small', append(1))).toBe(true);
  expect(await ledger.changeAll([['other', append(2)]])).toBe(true);
  expect([[...disk.stored.keys()], trouble.isOwing]).toEqual([['small', 'other'], true]);
  expect(await ledger.change('large', () => 'x')).toBe(true);
  expect([disk.stored.get('large'), trouble.isOwing]).toEqual(['x', false]);
});
