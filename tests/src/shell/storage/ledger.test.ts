import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Ledger } from '../../../../src/shell/storage/ledger.ts';

/** A ledger over a database in memory, which answers late and fails when `fails` says so. */
function ledgerOver(fails) {
  const state = { stored: new Map(), owing: false };
  const answer = async (work) => {
    await Promise.resolve();
    if (fails()) throw new Error('No room.');
    return work();
  };
  const database = {
    read: (key) => answer(() => state.stored.get(key)),
    readAll: () => answer(() => [...state.stored]),
    transact: (changes) =>
      answer(() => {
        const draft = new Map(state.stored);
        for (const [key, to] of changes) draft.set(key, to(draft.get(key)));
        state.stored = draft;
      }),
  };
  return { state, ledger: new Ledger(database, (owing) => (state.owing = owing)) };
}

const append =
  (item) =>
  (list = []) => [...list, item];

test('whichever writes fail, every change is made once and in order', async () => {
  const property = fc.asyncProperty(fc.array(fc.boolean(), { minLength: 1 }), async (failures) => {
    const left = [...failures];
    const { ledger, state } = ledgerOver(() => left.shift());
    const written = await Promise.all(failures.map((_, at) => ledger.change('list', append(at))));
    expect([written, state.owing]).toEqual([failures.map((fails) => !fails), failures.at(-1)]);
    const all = [...failures.keys()];
    expect([await ledger.read('list'), await ledger.readAll()]).toEqual([all, [['list', all]]]);
    await ledger.changeAll([]);
    expect([state.stored.get('list'), state.owing]).toEqual([all, false]);
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});

test('what is owed is told once when it is written, and changes that go together are never owed', async () => {
  let [broken, told] = [true, 0];
  const { ledger, state } = ledgerOver(() => broken);
  await ledger.change('a', append(1), () => told++);
  expect(await ledger.changeAll([['b', append(2)]])).toBe(false);
  expect([await ledger.read('a'), await ledger.readAll(), told]).toEqual([[1], undefined, 0]);
  broken = false;
  for (let tries = 0; tries < 2; tries++) await ledger.changeAll([]);
  expect([[...state.stored], told]).toEqual([[['a', [1]]], 1]);
});
