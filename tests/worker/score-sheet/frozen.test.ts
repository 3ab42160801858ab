// Stored events and clubs, which every later release must open as they are. Never regenerate the samples.
import { expect, test } from 'vitest';
import { rulesOf } from '../../../worker/score-sheet/club/club.ts';
import { rankingsOf, teamsOf } from '../../../worker/score-sheet/event/standings.ts';
import { seasonOf } from '../../../worker/score-sheet/season/season.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import released from '../../fixtures/saves/events-v1-shown.json';
import third from '../../fixtures/saves/events-v3.json';
import { Device } from './support.ts';

const shownOf = (event) => ({
  standings: event.rounds
    .toReversed()
    .flatMap((round) =>
      rankingsOf(event, round).map(({ class: group, standings }) => [
        `${round.id} ${group ?? 'all'}`,
        standings.map(({ place, entrant, total }) => `${place} ${entrant.name} ${total}`),
      ]),
    ),
  rota: event.rounds.flatMap(({ id, rows }) =>
    rows.map(({ entrant, boards }) => `${id} ${entrant.name} ${boards}`),
  ),
});

// Release 5d3f935's own code stored these, and worked out what they must show.
test.each([
  ['on its device', released.stored],
  ['from a backup', new Device().restore(released.stored).stored],
])('event 1 and club 1 have the same standings, rota and season %s', (_, stored) => {
  const sheet = new Sheet(stored);
  const events = sheet.events();
  expect(Object.fromEntries(events.map(([key, event]) => [key, shownOf(event)]))).toEqual(
    released.shown,
  );
  expect(events.flatMap(([, { clashes }]) => clashes)).toEqual([]);
  const { members } = seasonOf(events, sheet.club, { year: 'all', measure: 'points' });
  const figures = [
    'place',
    'name',
    'attended',
    'games',
    'average',
    'best',
    'bestEvening',
    'points',
    'toBeat',
  ];
  expect(members.map((row) => figures.map((figure) => row[figure]).join(' '))).toEqual(
    released.season,
  );
});

test('event 3 and club 2 open whole', () => {
  const sheet = new Sheet(third);
  const [village, pairs, totals, ...more] = sheet.events().map(([, event]) => event);
  const rowsOf = (event, id = 'main') =>
    event.rounds
      .find((round) => round.id === id)
      .rows.map(
        ({ entrant, games }) => `${entrant.name} ${[...games.values()].map(({ score }) => score)}`,
      );
  expect(village.rounds[0].rows.map(({ total, pool }) => `${total} ${pool}`)).toEqual([
    '148 1',
    '130 1',
    '140 1',
    '116 2',
    '100 2',
    '92 2',
  ]);
  expect(rowsOf(village, 'final.4')).toEqual(['Cor de Wit 110,99', 'Bep 110,101']);
  expect(rowsOf(village, 'final.2')).toEqual(['Ans ', 'Bep ']);
  expect(rowsOf(village, 'consolation.2')).toEqual(['Dirk ', 'Zoë ']);
  expect(
    village.clashes.map(({ source, cell, text }) => `${source} ${cell.player} ${text}`),
  ).toEqual(['backup Fien 91', 'phone Dirk 60']);
  expect(teamsOf(pairs).map(({ name, total }) => `${name} ${total}`)).toEqual([
    'Red 303',
    'Blue 207',
  ]);
  expect(pairs.entrants.slice(1)).toMatchObject([
    { name: 'Bep', until: 1 },
    { name: 'Cor de Wit' },
    { name: 'Dirk', from: 2 },
  ]);
  expect(totals.rounds[0].rows[0]).toMatchObject({ total: 1234, counted: 10 });
  expect(more).toEqual([]);
  expect(sheet.events({ areRemoved: true }).map(([, event]) => rowsOf(event))).toEqual([
    ['Ans 99'],
  ]);
  expect(rulesOf(sheet.club)).toMatchObject({
    name: 'De Schijf',
    firstMonth: 9,
    leastEvenings: 2,
    classes: [{ name: 'A', from: 110 }],
    points: { perPoint: 1 },
  });
  expect(new Device(third).member('Fien')).toMatchObject({ class: 'B', hasLeft: true });
});
