import { expect, test } from 'vitest';
import { firstIdOf } from '../../../worker/score-sheet/club/club.ts';
import { Names } from '../../../worker/score-sheet/club/names.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Device } from './support.ts';

const named = (name) => ({ id: firstIdOf(name), ids: [firstIdOf(name)], name });
const names = (device) =>
  device
    .members()
    .map(({ name }) => name)
    .toSorted();
const season = ({ stored }) =>
  sheetApi.season(stored, {}).members.map((row) => `${row.name} ${row.attended} ${row.average}`);
const lookalikes = ({ stored }) =>
  sheetApi.home(stored).lookalikes.map((pair) => pair.map(({ name }) => name));

const split = () =>
  new Device()
    .play({ date: '2026-10-02' }, { 'Jan Jansen': [100], Els: [90] })
    .play({ date: '2026-10-09' }, { 'Jan Jansen': [110] })
    .play({ date: '2026-10-16' }, { 'Jan Janssen': [120] });
const SPLIT = ['Jan Janssen 1 120', 'Jan Jansen 2 105', 'Els 1 90'];

test.each([
  ['Jan Jansen', 'Jan Janssen', true],
  ['Jan Jansen', 'Jan Jnasen', true],
  ['Jan Jansen', 'Jansen, Jan', true],
  ['Jan Jansen', 'J. Jansen', true],
  ['Daniël', 'Daniel', true],
  ['Piet van der Berg', 'Piet v.d. Berg', true],
  ['Wil Dijk', 'Wil Dyk', true],
  ['Bas', 'Cas', false],
  ['Speler 11', 'Speler 12', false],
  ['A. Jansen', 'B. Jansen', false],
  ['Jan Jansen', 'Piet Jansen', false],
])('%s and %s are close: %s', (one, other, isClose) => {
  expect(new Names([named(one)]).close(other)).toHaveLength(Number(isClose));
  expect(new Names([named(other)]).close(one)).toHaveLength(Number(isClose));
});

test('capitals, spacing and the shape of an apostrophe make no other member', () => {
  const known = new Names([named('Kees ’t Hart')]);
  expect([known.same("kees  't hart")?.name, known.close("kees  't hart")]).toEqual([
    'Kees ’t Hart',
    [],
  ]);
});

test('a rename writes only the club, holds in every event, and is undone', () => {
  const device = split();
  device.rename('Jan Jansen', 'Johan Smit');
  expect(device.differences.map(({ key }) => key)).toEqual(['club']);
  expect(device.events().map(([, { entrants }]) => entrants[0].name)).toEqual([
    'Johan Smit',
    'Johan Smit',
    'Jan Janssen',
  ]);
  expect(sheetApi.evenings(device.stored, 'Jan Jansen')).toHaveLength(2);
  device.undo();
  expect(season(device)).toEqual(SPLIT);
});

test('someone new who has a renamed member’s old name is asked about, and gets none of their games', () => {
  const device = split();
  device.rename('Els', 'Elsbeth');
  expect(new Names(device.members()).close('Els')).toMatchObject([{ name: 'Elsbeth' }]);
  device.play({ date: '2026-10-23' }, { Els: [50] });
  expect(season(device).slice(2)).toEqual(['Elsbeth 1 90', 'Els 1 50']);
});

test.each([
  ['Undo', (device) => device.undo()],
  ['separating', (device) => device.editClub({ kind: 'separate', id: firstIdOf('Jan Janssen') })],
])('a merger writes only the club and joins a season, and %s splits it again', (_, takeBack) => {
  const device = split();
  device.merge('Jan Janssen', 'Jan Jansen');
  expect(device.differences.map(({ key }) => key)).toEqual(['club']);
  expect(season(device)).toEqual(['Jan Jansen 3 110', 'Els 1 90']);
  expect(device.member('Jan Jansen').merged).toMatchObject([{ name: 'Jan Janssen' }]);
  takeBack(device);
  expect(season(device)).toEqual(SPLIT);
});

test('two who played the same evening are merged with no score lost', () => {
  const device = new Device().play({}, { Ans: [100, 110], Annie: [100, 90, 80] });
  device.merge('Annie', 'Ans');
  expect(device.places()).toEqual(['1 Ans 270']);
  expect(device.event().clashes).toMatchObject([{ text: '110', there: 90, cell: { number: 2 } }]);
  device.editClub({ kind: 'separate', id: firstIdOf('Annie') });
  expect([device.places(), device.event().clashes]).toEqual([['1 Annie 270', '2 Ans 210'], []]);
});

test.each([
  ['kept', false, 270],
  ['used', true, 290],
])('two who are separated each have their own score, whichever was %s', (_, isUsed, total) => {
  const device = new Device().play({}, { Ans: [100, 110], Annie: [100, 90, 80] });
  device.merge('Annie', 'Ans');
  const [{ id, cell, there, merged }] = device.event().clashes;
  expect(merged.map(({ name }) => name)).toEqual(['Ans', 'Annie']);
  device.edit({ kind: 'settle', id, into: isUsed ? { cell, was: there } : undefined });
  expect([device.places(), device.event().clashes]).toEqual([[`1 Ans ${total}`], []]);
  device.score('Ans', 3, 81);
  device.editClub({ kind: 'separate', id: firstIdOf('Annie') });
  expect([device.places(), device.event().clashes]).toEqual([['1 Annie 271', '2 Ans 210'], []]);
});

test('a misspelt name without a class plays in the class of the member that it is merged with', () => {
  const device = new Device()
    .play({ date: '2026-10-02', classes: ['A', 'B'] }, { 'Jansen/A': [100] })
    .play({ classes: ['A', 'B'] }, { Janssen: [120], 'Els/A': [90] });
  device.merge('Janssen', 'Jansen');
  expect(device.places('main', 'A')).toEqual(['1 Jansen 120', '2 Els 90']);
  const separated = device.copy();
  separated.editClub({ kind: 'separate', id: firstIdOf('Janssen') });
  device.amend('Jansen', { class: '' });
  for (const each of [device, separated]) expect(each.places('main', 'A')).toEqual(['1 Els 90']);
});

test('two devices that merge a pair opposite ways have one member, who is separated at once', () => {
  const [one, other] = [split(), split()];
  one.merge('Jan Janssen', 'Jan Jansen');
  other.merge('Jan Jansen', 'Jan Janssen');
  one.restore(other.stored);
  const jan = one.members().find(({ merged }) => merged.length > 0);
  expect(jan.played).toHaveLength(3);
  one.editClub({ kind: 'separate', id: jan.merged[0].id });
  expect(season(one)).toEqual(SPLIT);
});

test('close names are pointed out, until they are merged, told apart or play the same evening', () => {
  const [merged, apart, together] = [split(), split(), split()];
  expect(lookalikes(merged)).toEqual([['Jan Janssen', 'Jan Jansen']]);
  merged.merge('Jan Janssen', 'Jan Jansen');
  apart.editClub({ kind: 'areTwo', ids: ['Jan Jansen', 'Jan Janssen'].map(firstIdOf) });
  together.play({ date: '2026-10-23' }, { 'Jan Jansen': [100], 'Jan Janssen': [90] });
  expect([merged, apart, together].map(lookalikes)).toEqual([[], [], []]);
});

test('a member is added before any event, and is not taken for one whom they were said not to be', () => {
  const device = new Device().play({}, { 'Jan Jansen': [100] });
  const unlike = [firstIdOf('Jan Jansen')];
  device.editClub({ kind: 'join', members: [{ ...named('Jan Janssen'), class: 'B', unlike }] });
  expect([names(device), lookalikes(device)]).toEqual([['Jan Jansen', 'Jan Janssen'], []]);
  expect(device.member('Jan Janssen')).toMatchObject({ class: 'B', played: [], average: null });
});

test('a class that is set by hand goes before the average’s, and that before the last event’s', () => {
  const device = new Device().play({}, { 'Ans/Dames': [120] });
  const classes = () =>
    [device.member('Ans'), sheetApi.season(device.stored, {}).members[0]].map((each) => each.class);
  expect(classes()).toEqual(['Dames', 'Dames']);
  device.editClub({ kind: 'rules', rules: { classes: [{ name: 'A', from: 110 }] } });
  expect(classes()).toEqual(['A', 'A']);
  device.editClub({ kind: 'member', id: firstIdOf('Ans'), class: 'B' });
  expect(classes()).toEqual(['B', 'B']);
});
