import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openEvent } from '../../../worker/score-sheet/event/event.ts';
import { NEW_CLUB } from '../../../worker/score-sheet/season/club.ts';
import { csv, Device, places, PLAN } from './support.ts';

const KEY = (await new Device().play({}, {})).key;
const DAY = 'event:2026-10-01';
const name = fc.constantFrom('Ans', 'Bas', 'Cor');
const cell = fc.record({
  player: name,
  round: fc.constantFrom('main', 'main', 'final'),
  number: fc.integer({ min: 1, max: 2 }),
});
const game = fc.record({
  player: fc.constantFrom('Ans', 'ans', 'Bas'),
  date: fc.constantFrom('2026-10-01', '2026-10-02'),
  format: fc.constant('classic'),
  counts: fc.constantFrom([1, 2, 3, 4], [5, 5, 5, 5]),
});
const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const edit = (...parts) => of('edit', { key: fc.constant(KEY), edit: of(...parts) });
const change = fc.oneof(
  { weight: 4, arbitrary: edit('score', { cell, text: fc.constantFrom('', '90', '5 5 5 6') }) },
  { weight: 3, arbitrary: of('add', { game }) },
  edit('withdraw', { name }),
  edit('final', { final: fc.constantFrom(null, { size: 2, games: 2, byClass: false }) }),
  edit('plan', { plan: fc.constant({ ...PLAN, boards: 2, format: 'federation' }) }),
  edit('amend', {
    name,
    entrant: fc.constant({ name: 'Dirk', class: 'A', from: 1, until: null, finalist: false }),
  }),
  of('correct', { key: fc.constant(DAY), cell, game }),
  of('remove', { key: fc.constant(DAY), cell }),
  of('discard', { key: fc.constantFrom(KEY, DAY) }),
  of('club', { club: fc.constantFrom(NEW_CLUB, { ...NEW_CLUB, firstMonth: 3 }) }),
  fc.constant({
    kind: 'import',
    bytes: csv('player,date,score', 'Els,2026-10-01,100', 'Ans,2026-10-03,90'),
    answers: { usual: 'classic' },
  }),
);

const contents = ({ stored }) =>
  Object.fromEntries(
    Object.entries(stored).map(([key, kept]) => [key, key === 'club' ? kept : openEvent(kept)]),
  );
const field = () => new Device().play({}, { Ans: [100, 110], Bas: [90], Cor: [] });

test('any run of changes is undone step by step, and redone, to just what was there', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 6, maxLength: 14 }), async (changes) => {
      const [device, steps] = [await field(), []];
      for (const each of changes) {
        const was = contents(device);
        if (!(await device.try(each)) && device.differences.length > 0)
          steps.push({ was, is: contents(device), differences: device.differences });
      }
      for (const { was, differences } of steps.toReversed())
        expect(contents(await device.do({ kind: 'undo', differences }))).toEqual(was);
      for (const { is, differences } of steps)
        expect(contents(await device.do({ kind: 'redo', differences }))).toEqual(is);
    }),
    { seed: 17, numRuns: 60 },
  );
});

test('an undo leaves standing what another window has entered since', async () => {
  const device = await field();
  await device.score('Ans', 1, 148);
  const { differences } = device;
  await device.score('Bas', 2, 50);
  await device.enter(['Dirk']);
  await device.do({ kind: 'undo', differences });
  expect(places(device.view().tables[0])).toEqual(['1 Ans 210', '2 Bas 140']);
  expect(device.view().main.rows).toHaveLength(4);
});

test.each([
  ['the same game', (at) => at.score('Ans', 1, 148), (at) => at.score('Ans', 1, 20)],
  ['a cell that was cleared', (at) => at.score('Ans', 1, ''), (at) => at.score('Ans', 1, 20)],
  ['a game of a new player', (at) => at.enter(['Dirk']), (at) => at.score('Dirk', 1, 20)],
  [
    'a game in a new final',
    (at) => at.edit({ kind: 'final', final: { size: 1, games: 1, byClass: false } }),
    (at) => at.score('Ans', 1, 20, 'final'),
  ],
  [
    'an event in the place of a removed one',
    (at) => at.do({ kind: 'discard', key: KEY }),
    (at) => at.play({}, { Els: [1] }),
  ],
])('an undo is refused if it would cost %s', async (_, own, theirs) => {
  const device = await field();
  await own(device);
  const { differences } = device;
  await theirs(device);
  expect(await device.try({ kind: 'undo', differences })).toBe('changedElsewhere');
});

test('a step holds what changed, and not its event', async () => {
  const device = await new Device().play({ games: 40 }, { Ans: Array(40).fill(100) });
  await device.score('Ans', 20, 101);
  expect(device.differences[0].sides.length).toBeLessThan(400);
});
