import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstIdOf, rulesOf } from '../../../worker/score-sheet/club/club.ts';
import { newStage } from '../../../worker/score-sheet/event/plan.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { csv, Device, planWith } from './support.ts';

/** Another device had a different score for Ans and for Bas, so there are two clashes. */
function field() {
  const device = new Device().play({}, { Ans: [null, 110], Bas: [], Cor: [] });
  const other = device.copy();
  other.score('Ans', 1, 30);
  device.score('Bas', 1, 31);
  device.score('Ans', 1, 100);
  other.now = 1000;
  other.score('Bas', 1, 90);
  return device.restore(other.stored);
}

const KEY = field().key;
const FINAL = { kind: 'draw', stages: [newStage('final', { size: 2, games: 2 })] };
const name = fc.constantFrom('Ans', 'Bas', 'Cor');
const id = name.map(firstIdOf);
const person = name.map((each) => ({ id: firstIdOf(each), name: each }));
const cell = fc.record({
  player: name,
  round: fc.constantFrom('main', 'main', 'final'),
  number: fc.integer({ min: 1, max: 2 }),
});
const clash = fc.constantFrom(...field().event().clashes);
const of = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const edit = (own) => of('edit', { key: fc.constant(KEY), edit: own });
const change = fc.oneof(
  { weight: 5, arbitrary: edit(of('score', { cell, text: fc.constantFrom('', '90', '5 5 5 6') })) },
  edit(clash.map((each) => ({ kind: 'settle', id: each.id }))),
  edit(
    clash.map((each) => ({
      kind: 'settle',
      id: each.id,
      into: { cell: each.cell, was: each.there },
    })),
  ),
  edit(of('withdraw', { id })),
  edit(of('enter', { players: fc.constant([{ id: 'dirk', name: 'Dirk' }]) })),
  edit(fc.constantFrom(FINAL, FINAL, { kind: 'undraw', keepsPlan: false })),
  edit(of('plan', { plan: fc.constant(planWith({ boards: 2, format: 'federation' })) })),
  edit(of('amend', { entrants: id.map((each) => [{ id: each, class: 'A', until: 1 }]) })),
  edit(of('remove', { isRemoved: fc.boolean() })),
  fc.constant({
    kind: 'import',
    bytes: csv('player,date,score', 'Els,2026-10-01,100', 'Ans,2026-10-03,90'),
  }),
  of('create', { plan: fc.constant(planWith({ name: 'Cup' })) }),
  of('club', { edit: of('rules', { rules: fc.record({ firstMonth: fc.constantFrom(3, 8) }) }) }),
  of('club', { edit: of('member', { id, name: fc.constant('Els') }) }),
  of('club', { edit: of('merge', { from: person, into: person }) }),
);

function contents(device) {
  const sheet = new Sheet(structuredClone(device.stored));
  const events = [false, true].map((areRemoved) =>
    sheet
      .events({ areRemoved })
      .map(([key, { plan, rounds, clashes }]) => [key, plan, rounds, clashes]),
  );
  return [events, rulesOf(sheet.club), device.members()];
}

test('any run of changes is undone step by step, and redone, to just what was there', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 6, maxLength: 14 }), async (changes) => {
      const [device, steps] = [field(), []];
      for (const each of changes) {
        const was = contents(device);
        const refusal = each.bytes
          ? device.keep(
              await sheetApi.import(device.stored, each.bytes, { usual: 'classic' }, ++device.now),
            )
          : device.try(each);
        if (!refusal && device.differences.length > 0)
          steps.push({ was, is: contents(device), differences: device.differences });
      }
      for (const { was, differences } of steps.toReversed())
        expect(contents(device.do({ kind: 'undo', differences }))).toEqual(was);
      for (const { is, differences } of steps)
        expect(contents(device.do({ kind: 'redo', differences }))).toEqual(is);
    }),
    { seed: 17, numRuns: 80 },
  );
});

test('an undo leaves standing what another window has entered since', () => {
  const device = field();
  device.score('Ans', 1, 148);
  const { differences } = device;
  device.score('Bas', 2, 50);
  device.enter(['Dirk']);
  device.do({ kind: 'undo', differences });
  expect(device.places()).toEqual(['1 Ans 210', '2 Bas 140']);
  expect(device.round().rows).toHaveLength(4);
});

test.each([
  ['the same game', (at) => at.score('Ans', 1, 148), (at) => at.score('Ans', 1, 20)],
  ['a cell that was cleared', (at) => at.score('Ans', 2, ''), (at) => at.score('Ans', 2, 20)],
  ['a game of a new player', (at) => at.enter(['Dirk']), (at) => at.score('Dirk', 1, 20)],
  ['a game in a new final', (at) => at.edit(FINAL), (at) => at.score('Ans', 1, 20, 'final')],
  [
    'a game in a new event',
    (at) => at.create({ name: 'Cup' }),
    (at) => [at.enter(['Els']), at.score('Els', 1, 20)],
  ],
  [
    'a game in an event that was brought back',
    (at) => [true, false].map((isRemoved) => at.edit({ kind: 'remove', isRemoved })),
    (at) => at.score('Cor', 1, 20),
  ],
  [
    'an event in the place of a removed one',
    (at) => at.edit({ kind: 'remove', isRemoved: true }),
    (at) => at.play({}, { Els: [1] }),
  ],
])('an undo is refused if it would cost %s, whatever the clock says', (_, own, theirs) => {
  for (const now of [0, 9000]) {
    const device = Object.assign(field(), { now: 5000 });
    own(device);
    const { differences } = device;
    theirs(Object.assign(device, { now }));
    expect(device.undo(differences)).toBe('changedElsewhere');
  }
});

test('a removal is not redone over a score that came since', () => {
  const device = field();
  device.edit({ kind: 'remove', isRemoved: true });
  const { differences } = device;
  device.do({ kind: 'undo', differences }).score('Cor', 1, 20);
  expect(device.try({ kind: 'redo', differences })).toBe('changedElsewhere');
});

test('a step holds what changed, and not its event', () => {
  const device = new Device().play({ games: 40 }, { Ans: Array(40).fill(100) });
  device.score('Ans', 20, 101);
  expect(device.differences[0].sides.length).toBeLessThan(400);
});
