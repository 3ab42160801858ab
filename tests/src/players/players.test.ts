import { expect, test } from 'vitest';
import { rivalriesOf } from '../../../src/players/figures.ts';
import { namesOnSheet } from '../../../src/players/names.ts';
import { bestScores, recordScore } from '../../../src/results/best.ts';
import { matches, readHistory } from '../../../src/results/history.ts';
import { isName } from '../../../worker/players.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import released from '../../fixtures/device/store.json';
import { contentOf, started, useWorkers, windowOn } from '../backup/devices.ts';

useWorkers();

const namesIn = ({ listed }) => listed.map(({ name }) => name);
const bestOf = async (device, id) => (await bestScores(device, 'sjoelbak', id))['classic/free'];

/** Each has one best score. The name of play under no name is empty. */
async function family(bests) {
  const device = await started();
  const ids = [];
  for (const [name, score] of Object.entries(bests)) {
    ids.push(name ? device.players.add(name, 'free').id : device.players.unnamed);
    await recordScore(device, 'sjoelbak', ids.at(-1), 'classic/free', score);
  }
  return [device, ...ids];
}

test('a rename, a merger and a separation each write one record', async () => {
  const device = await started(released);
  const { players, disk } = device;
  for (const change of [
    () => players.amend('anna', { name: 'Joke' }),
    () => players.merge('anna', 'bram'),
    () => players.separate('anna'),
  ]) {
    const before = disk.stored;
    await change();
    const keys = new Set([...before.keys(), ...disk.stored.keys()]);
    expect([...keys].filter((key) => before.get(key) !== disk.stored.get(key))).toEqual([
      'players',
    ]);
  }
  expect(players.nameOf(contentOf(device)['played:311881974:0:53'].who)).toBe('Joke');
});

test('with Kim removed and Opa renamed to Kim, they are still two people', async () => {
  const [device, kim, opa] = await family({ Kim: 120, Opa: 80 });
  await device.players.remove(kim);
  await device.players.amend(opa, { name: 'Kim' });
  const other = await started();
  await other.restore(await device.backup());
  for (const each of [device, other]) {
    expect(each.players.called('kim').id).toBe(opa);
    expect([await bestOf(each, kim), await bestOf(each, opa)]).toEqual([120, 80]);
    const seats = [kim, opa].map((id) => each.players.who(id));
    expect(each.players.namesOf(seats)).toEqual(['Kim (removed)', 'Kim']);
  }
});

test('a rename in one window outlasts what another writes of a match and of its players', async () => {
  const { disk } = await started(released);
  const connection = disk.connect();
  const [one, other] = [windowOn(disk, connection), windowOn(disk, connection)];
  await Promise.all([one.players.load(), other.players.load()]);
  const save = await other.store.read('save:sjoelbak:match');
  await one.players.amend('anna', { name: 'Joke' });
  await other.store.change('save:sjoelbak:match', () => ({ ...save, savedAt: 1 }));
  await other.players.amend('anna', { aid: 'easy' });
  const { players, store } = await started(contentOf(one));
  const { seats } = (await store.read('save:sjoelbak:match')).options.match;
  expect(players.namesOf(seats.map(({ who }) => who))).toEqual(['Joke', 'Marijke']);
  expect(players.get('anna').aid).toBe('easy');
});

test('two who are merged keep their names in a saved match, and their seats against a third', async () => {
  const { players, store } = await started(released);
  await players.merge('marijke', 'anna');
  const { seats } = (await store.read('save:sjoelbak:match')).options.match;
  expect(players.namesOf(seats.map(({ who }) => who))).toEqual(['Anna', 'Marijke']);

  // In one match Anna had 52, Kees 60 and a guest 52.
  await players.merge('anna', 'bram');
  const { id } = players.add('Kees', 'easy');
  const [{ games }, { found }] = [await readHistory(store), await matches.all(store)];
  const rows = (player) =>
    rivalriesOf(games, found, player, players).map(
      ({ rival, won, drawn, lost }) => `${players.nameOf(rival.who)} ${won}${drawn}${lost}`,
    );
  expect(rows(id)).toEqual(['Bram 100', 'Player 3 100']);
  // Marijke's 8 and Bram's 33 each count against the computer's 30, and not against each other.
  expect(rows('bram')).toContain('Computer 3 101');
  expect(rows('bram').filter((row) => row.startsWith('Bram'))).toEqual([]);
});

test('a merger is undone after more play, a rename and a restart', async () => {
  const [device, kim, opa] = await family({ Kim: 120, Opa: 80 });
  await device.players.merge(kim, opa);
  expect([namesIn(device.players), await bestOf(device, opa)]).toEqual([['Opa'], 120]);
  await recordScore(device, 'sjoelbak', opa, 'classic/free', 90);
  await device.players.amend(opa, { name: 'Kim' });
  const later = await started(contentOf(device));
  await later.players.separate(kim);
  expect(namesIn(later.players)).toEqual(['Kim 2', 'Kim']);
  expect([await bestOf(later, kim), await bestOf(later, opa)]).toEqual([120, 90]);
});

test('play under no name is merged, goes on as nobody’s, and is separated again', async () => {
  const [device, nobody, opa] = await family({ '': 120, Opa: 80 });
  const { players } = device;
  await players.merge(nobody, opa);
  await recordScore(device, 'sjoelbak', players.unnamed, 'classic/free', 100);
  expect([await bestOf(device, opa), await bestOf(device, players.unnamed)]).toEqual([120, 100]);
  await players.separate(nobody);
  expect([await bestOf(device, opa), await bestOf(device, players.unnamed)]).toEqual([80, 120]);
  expect(namesIn(players)).toEqual(['Opa']);
});

test('what one device has under no name stays so beside another that gave its own to a player', async () => {
  const [[one, nobody, opa], [other]] = [
    await family({ '': 60, Opa: 50 }),
    await family({ '': 120 }),
  ];
  await one.players.merge(nobody, opa);
  const backups = [await one.backup(), await other.backup()];
  for (const _ of ['once', 'twice'])
    for (const device of [one, other]) {
      await device.restore(backups[device === one ? 1 : 0]);
      const bests = [opa, device.players.unnamed].map((id) => bestOf(device, id));
      expect(await Promise.all(bests)).toEqual([60, 120]);
    }
});

test('on the score sheet a player has their former and merged names, but none that is another’s', async () => {
  const { players } = await started(released);
  const events = Object.entries(released).filter(([key]) => key.startsWith('event:'));
  const totals = (id) =>
    sheetApi
      .evenings(Object.fromEntries(events), ...namesOnSheet(players, id))
      .map(({ total }) => total);
  await players.amend('bram', { name: 'Abraham' });
  await players.merge('marijke', 'bram');
  expect(totals('bram').toSorted()).toEqual([177, 292]);
  const { id } = players.add('bram', 'free');
  expect([totals('bram'), totals(id), totals(players.unnamed)]).toEqual([[177], [292], []]);
});

test('characters that do not show are no name', async () => {
  const { players } = await started();
  for (const blank of ['', ' ', '\u200b', '\u200b \u2060\ufeff', '\u00ad', '\u3164', '\u2800'])
    expect([isName(blank), players.add(blank, 'free')]).toEqual([false, undefined]);
  expect(['Zoë', '李', '👩‍🦳', '7'].filter(isName)).toHaveLength(4);
});
