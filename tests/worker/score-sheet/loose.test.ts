import { expect, test } from 'vitest';
import { clerk } from '../../../worker/score-sheet/clerk.ts';
import events from '../../fixtures/saves/events-v1.json';
import sample from '../../fixtures/saves/score-sheet-v1.json';
import { csv, Device, places } from './support.ts';

const HEADER = 'player,date,2,3,4,1';
const [KEY, EVENT] = Object.entries(events).find(([, { plan }]) => plan?.name);

test('a released sheet opens whole, with each day as an event, and 20 discs apart from 30', () => {
  const { entries, events: days } = new Device().restore({ 'score-sheet': sample }).overview();
  const essence = ({ player, date, format, counts }) => ({ player, date, format, counts });
  expect(entries.items.map(essence)).toEqual(JSON.parse(sample.entries).map(essence).toReversed());
  expect(days.items.map(({ key, games }) => `${key} ${games}`)).toEqual([
    'event:2026-12-25-20 1',
    'event:2026-12-25 1',
    'event:2026-12-24 2',
  ]);
});

test('the frozen event and club open whole', () => {
  const device = new Device().restore(events);
  expect(device.overview()).toMatchObject({ unusable: null, club: events.club });
  expect(device.view(KEY).tables.map(places)).toEqual([
    ['1 Koos 120', '2 Anna 118'],
    ['1 Anna 343', '2 Koos 300', '3 Wilhelmina van der Berg 190', '4 Zoë 80'],
    ['1 Anna 343', '2 Koos 300'],
    ['1 Wilhelmina van der Berg 190', '2 Zoë 80'],
  ]);
});

test.each([
  ['score-sheet', { ...sample, version: 2 }, 'newer'],
  ['score-sheet', { ...sample, entries: '[{' }, 'damaged'],
  [
    'score-sheet',
    { ...sample, entries: sample.entries.replace('[4,4,5,3]', '[9,9,9,9]') },
    'damaged',
  ],
  ['club', { ...events.club, firstMonth: 13 }, 'damaged'],
  [KEY, { ...EVENT, version: 3 }, 'newer'],
  [KEY, null, 'damaged'],
  [KEY, { ...EVENT, entrants: '[]' }, 'damaged'],
  [KEY, { ...EVENT, games: EVENT.games.replace('"score":120', '"score":149') }, 'damaged'],
])('an unusable %s is told of (%#)', (key, kept, why) => {
  expect(clerk.soundOf(key, kept)).toBe(why);
  expect(new Device({ [key]: kept }).overview().unusable).toBe(why);
});

test('a day that cannot be read is left as it is, and its new games go beside it', async () => {
  const device = await new Device({ 'event:2026-12-25': 'junk' }).import(
    csv(HEADER, 'A,2026-12-25,1,1,1,1'),
  );
  expect(device.stored['event:2026-12-25']).toBe('junk');
  expect(device.overview().entries.items).toMatchObject([{ score: 20 }]);
});

test('a day’s standings have only that day’s players, with all of their games', async () => {
  const games = [
    'Away,2026-12-18,7,7,9,7',
    'A,2026-12-25,1,1,1,1',
    'B,2026-12-25,0,0,7,0',
    'a,2026-12-25,0,0,2,0',
  ];
  const device = await new Device().import(csv(HEADER, ...games));
  expect(places(device.overview().day)).toEqual(['1 A 28', '1 B 28']);
});

test('twin games in a file are both kept, and the file adds nothing a second time', async () => {
  const twin = 'Anna,2026-12-25,4,4,5,3';
  const device = await new Device().import(csv(HEADER, twin, twin));
  const { stored } = device;
  expect(device.overview().entries.items).toHaveLength(2);
  expect((await device.import(csv(HEADER, twin, twin))).stored).toEqual(stored);
  expect(await device.preview(csv(HEADER, twin, twin, twin))).toMatchObject({
    added: { count: 1 },
    known: 2,
  });
  expect(await device.preview(csv('Club night', HEADER, twin))).toMatchObject({
    added: { count: 0 },
    name: '',
  });
});

test('a correction can move a game to another player or day', async () => {
  const device = await new Device().import(
    csv(HEADER, 'A,2026-12-25,1,1,1,1', 'A,2026-12-25,2,2,2,2'),
  );
  const [before, { key }] = [device.stored, device];
  const cell = { player: 'A', round: 'main', number: 1 };
  const game = { player: 'B', date: '2026-12-25', format: 'classic', counts: [1, 1, 1, 1] };
  await device.do({ kind: 'correct', key, cell, game });
  expect(places(device.view().tables[0])).toEqual(['1 A 40', '2 B 20']);
  await device.do({
    kind: 'correct',
    key,
    cell,
    game: { ...game, date: '2026-12-24', counts: [2, 2, 2, 2] },
  });
  const listed = device.restore(before).overview().entries.items;
  expect(listed.map(({ player, date, score }) => `${player} ${date} ${score}`)).toEqual([
    'B 2026-12-25 20',
    'B 2026-12-24 40',
  ]);
});

test('a large sheet is shown a page at a time', async () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `P${at},2026-12-25,1,2,3,4`);
  const device = await new Device().import(csv(HEADER, ...lines));
  expect(device.overview().entries).toMatchObject({ pages: 250, items: { length: 20 } });
  expect(device.view()).toMatchObject({ unlisted: 4500, main: { rows: { length: 500 } } });
});
