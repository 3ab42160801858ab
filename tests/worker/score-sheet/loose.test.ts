import { expect, test } from 'vitest';
import { soundOf } from '../../../worker/score-sheet/kept.ts';
import events from '../../fixtures/saves/events-v1.json';
import sample from '../../fixtures/saves/score-sheet-v1.json';
import { linesOf } from './sheets.ts';
import { csv, Device } from './support.ts';

const HEADER = 'player,date,2,3,4,1';
const [KEY, EVENT] = Object.entries(events).find(([, { plan }]) => plan?.name);

test('a released sheet opens whole, with each day as an event, and 20 discs apart from 30', () => {
  const days = new Device().restore({ 'score-sheet': sample }).events();
  expect(days.map(([key]) => key)).toEqual([
    'event:2026-12-24',
    'event:2026-12-25',
    'event:2026-12-25-20',
  ]);
  const games = days.flatMap(([, { plan, rounds }]) =>
    rounds[0].rows.flatMap(({ entrant, games: own }) =>
      [...own.values()].map(({ counts }) => `${plan.date} ${entrant.name} ${counts}`),
    ),
  );
  expect(games).toEqual(
    JSON.parse(sample.entries).map(({ date, player, counts }) => `${date} ${player} ${counts}`),
  );
});

test('the frozen event opens whole', () => {
  const device = Object.assign(new Device().restore(events), { key: KEY });
  expect(
    [['final'], ['main'], ['main', 'A'], ['main', 'B']].map((each) => device.places(...each)),
  ).toEqual([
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
  [KEY, { ...EVENT, version: 4 }, 'newer'],
  [KEY, null, 'damaged'],
  [KEY, { ...EVENT, entrants: '[{}]' }, 'damaged'],
  [KEY, { ...EVENT, games: EVENT.games.replace('"score":120', '"score":149') }, 'damaged'],
])('an unusable %s is told of (%#)', (key, kept, why) => {
  expect(soundOf(key, kept)).toBe(why);
});

test('a day that cannot be read is left as it is, and its new games go beside it', async () => {
  const device = await new Device({ 'event:2026-12-25': 'junk' }).import(
    csv(HEADER, 'A,2026-12-25,1,1,1,1'),
  );
  expect(device.stored['event:2026-12-25']).toBe('junk');
  expect(linesOf(device)).toEqual(['12-25 A 20']);
});

test('a day’s standings have only that day’s players, with all of their games', async () => {
  const games = [
    'Away,2026-12-18,7,7,9,7',
    'A,2026-12-25,1,1,1,1',
    'B,2026-12-25,0,0,7,0',
    'a,2026-12-25,0,0,2,0',
  ];
  const device = await new Device().import(csv(HEADER, ...games));
  expect(device.places()).toEqual(['1 A 28', '1 B 28']);
});

test('twin games in a file are both kept, and the file adds nothing a second time', async () => {
  const twin = 'Anna,2026-12-25,4,4,5,3';
  const device = await new Device().import(csv(HEADER, twin, twin));
  const { stored } = device;
  expect(linesOf(device)).toEqual(['12-25 Anna 73 73']);
  expect((await device.import(csv(HEADER, twin, twin))).stored).toEqual(stored);
  expect(await device.preview(csv(HEADER, twin, twin, twin))).toMatchObject({
    added: 1,
    known: 2,
  });
  expect(await device.preview(csv('Club night', HEADER, twin))).toMatchObject({
    added: 0,
    name: '',
  });
});
