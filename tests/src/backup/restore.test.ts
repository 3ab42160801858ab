import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchOf, readHistory, scorecards } from '../../../src/results/history.ts';
import { readQuoridorGames } from '../../../src/results/quoridor.ts';
import { restoreGame } from '../../../src/shell/play/referee.ts';
import { fileMatch } from '../../../src/sjoel/match/filing.ts';
import { afterSlide, restarted } from '../../../worker/sjoel/match/match.ts';
import { start, trial } from '../../../worker/sjoel/rules.ts';
import backup3 from '../../fixtures/backup-v3.json';
import released from '../../fixtures/device/store.json';
import { contentOf, started, useWorkers } from './devices.ts';

useWorkers();

const namesIn = ({ listed }) => listed.map(({ name }) => name);

async function restoredFrom(...backups) {
  const device = await started();
  for (const backup of backups) expect((await device.restore(backup)).ok).toBe(true);
  return device;
}

describe('a game that was backed up begun', () => {
  const SOLO = 'save:sjoelbak:solo:bram';

  /** The saves of the release, from before today. */
  const withSaves = (...keys) =>
    started({
      roster: released.roster,
      ...Object.fromEntries(keys.map((key) => [key, { ...released[key], savedAt: 1 }])),
    });

  /** Plays to the end of the leg, and files it. */
  async function finish(device, key) {
    let { match } = (await device.store.read(key)).options;
    const slide = { lane: 20, angle: 0, power: 0.4 };
    while (match.turn !== null)
      match = afterSlide(
        match,
        slide,
        trial(match.playing[match.turn].state ?? start(match), slide),
      );
    await fileMatch(device, match, { revision: 1, review: async () => null });
  }

  test.each([
    ['save:sjoelbak', SOLO, 1],
    ['save:sjoelbak:match', 'save:sjoelbak:match', 2],
  ])('and finished is not offered again, in either order: %s', async (former, key, count) => {
    const device = await withSaves(former);
    const begun = await device.backup();
    await finish(device, key);
    await device.store.change(key, () => undefined);
    const finished = await device.backup();
    expect(await (await restoredFrom(begun)).store.read(key)).toBeDefined();
    for (const { store } of [
      await restoredFrom(begun, finished),
      await restoredFrom(finished, begun),
    ]) {
      expect(await store.readAll('save:')).toEqual([]);
      expect((await readHistory(store)).games).toHaveLength(count);
    }
  });

  test('and finished makes way for the one that was begun after it', async () => {
    const device = await withSaves('save:sjoelbak');
    const [begun, save] = [await device.backup(), await device.store.read(SOLO)];
    await finish(device, SOLO);
    const next = {
      ...save,
      options: { ...save.options, match: { ...save.options.match, seed: 9 } },
    };
    await device.store.change(SOLO, () => next);
    const later = await device.backup();
    for (const { store } of [await restoredFrom(begun, later), await restoredFrom(later, begun)])
      expect(await store.read(SOLO)).toEqual(next);
  });

  test('and won is not offered again in Quoridor', async () => {
    const device = await withSaves('save:quoridor');
    const { options, moves } = released['save:quoridor'];
    const link = `1-c11-${options.seed}-${moves.join('.')}.e4-end`;
    const game = { ...released['quoridor-game:598589749-55-0'], link };
    const finished = await (
      await started({ [`quoridor-game:${options.seed}-7-0`]: game })
    ).backup();
    const begun = await device.backup();
    for (const { store } of [
      await restoredFrom(begun, finished),
      await restoredFrom(finished, begun),
    ])
      expect([await store.readAll('save:'), (await readQuoridorGames(store)).length]).toEqual([
        [],
        1,
      ]);
  });

  test('stays if it was started again after its last disc', async () => {
    const device = await withSaves('save:sjoelbak');
    const save = await device.store.read(SOLO);
    await finish(device, SOLO);
    const match = restarted(save.options.match);
    const options = { ...save.options, match };
    const again = { ...save, options, state: start(match), moves: [], savedAt: Date.now() + 1 };
    await device.store.change(SOLO, () => again);
    await device.restore(await (await started()).backup());
    expect(await device.store.read(SOLO)).toEqual(again);
  });
});

describe('a backup’s players', () => {
  test('join their namesakes, drop no aid, double no colour, and can be separated', async () => {
    const device = await started();
    const { id } = device.players.add('anna', 'free');
    const bram = device.players.add('Bram', 'free').id;
    await device.players.amend(id, { colour: 'purple', aid: 'easy' });
    await device.players.amend(bram, { colour: 'teal' });
    const backup = await (await started({ roster: released.roster })).backup();
    expect((await device.restore(backup)).namesakes).toEqual(['Anna', 'Bram']);
    expect(device.players.listed.map(({ name, aid, colour }) => [name, aid, colour])).toEqual([
      ['anna', 'easy', 'purple'],
      ['Bram', 'guided', 'teal'],
      ["Zoë d'Hondt", 'easy', 'green'],
      ['Marijke', 'guided', 'red'],
    ]);
    expect(device.players.idOf('anna')).toBe(id);

    await device.players.separate('anna');
    expect((await device.restore(backup)).namesakes).toEqual([]);
    expect(namesIn(device.players)).toContain('Anna 2');
  });

  test('take no aid from a name that only has results', async () => {
    const device = await started({ roster: released.roster });
    const unlisted = await started({ 'game:1': released['game:2005191384:0:49'] });
    const backup = await unlisted.backup();
    await unlisted.restore(await device.backup());
    await device.restore(backup);
    for (const { players } of [device, unlisted]) expect(players.called('Bram').aid).toBe('guided');
  });

  const NAMES = ['Kim', 'Opa', 'Els'];
  const [index, name] = [fc.nat(8), fc.constantFrom(...NAMES)];
  const steps = (...kinds) =>
    fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...kinds), index, index, name), {
      minLength: 10,
      maxLength: 60,
    });
  const KINDS = ['add', 'add', 'rename', 'remove', 'separate', 'backup', 'restore', 'restore'];

  const apartIn = (players) =>
    players.all.flatMap((a) =>
      players.all
        .filter((b) => a.name && b.name && players.idOf(a.id) !== players.idOf(b.id))
        .map((b) => [a.id, b.id]),
    );

  async function play(all, onRestored) {
    const devices = [await started(), await started(), await started()];
    const backups = [];
    for (const [at, kind, one, other, typed] of all) {
      const { players, backup, restore } = devices[at];
      const [a, b] = [one, other].map((each) => players.listed[each % players.listed.length]?.id);
      const merged = players.all.filter(({ into }) => into !== undefined);
      if (kind === 'add') players.add(typed, 'free');
      if (kind === 'rename' && a && !players.called(typed)) await players.amend(a, { name: typed });
      if (kind === 'remove' && a) await players.remove(a);
      if (kind === 'merge' && a) await players.merge(one % 3 ? a : players.unnamed, b);
      if (kind === 'separate' && merged[0]) await players.separate(merged[one % merged.length].id);
      if (kind === 'backup') backups.push([await backup(), apartIn(players)]);
      if (kind !== 'restore' || backups.length === 0) continue;
      const [[text, theirs], own] = [backups.at(-1 - (one % backups.length)), apartIn(players)];
      await restore(text);
      onRestored(players, [...own, ...theirs]);
    }
  }

  test('who are apart on either device stay apart, in whatever order backups come', () =>
    fc.assert(
      fc.asyncProperty(steps(...KINDS), (all) =>
        play(all, (players, apart) =>
          expect(apart.filter(([a, b]) => players.idOf(a) === players.idOf(b))).toEqual([]),
        ),
      ),
      { seed: 26, numRuns: 300 },
    ));

  test('make no circle of mergers, and no name twice', () =>
    fc.assert(
      fc.asyncProperty(steps(...KINDS, 'merge', 'merge'), (all) =>
        play(all, (players) => {
          for (const { id } of players.all) {
            const end = players.get(id);
            expect(end ? end.into : players.idOf(id)).toBe(end ? undefined : players.unnamed);
          }
          const names = namesIn(players);
          expect(names.filter(Boolean)).toEqual([...new Set(names)]);
        }),
      ),
      { seed: 26, numRuns: 300 },
    ));
});

test('the frozen backup 3 opens whole, with roster 2, save 4, game 3, scorecard 2, match 1 and Quoridor result 2', async () => {
  const device = await restoredFrom(JSON.stringify(backup3));
  const { store, players } = device;
  expect(contentOf(device)).toEqual(backup3.parts);
  expect(namesIn(players)).toEqual(['Joke', 'Bram', 'Marijke', 'Kim']);
  expect(players.mergedInto('bram').map(({ name }) => name)).toEqual(["Zoë d'Hondt", '']);

  const { games } = await readHistory(store);
  expect(games.map(({ who, score }) => [players.nameOf(who), who.kind, score])).toEqual([
    ['Joke', 'player', 52],
    ['Kees', 'player', 60],
    ['Player 3', 'guest', 52],
  ]);
  expect((await matchOf(store, games[2])).results.map(({ score }) => score)).toEqual([52, 60, 52]);
  expect((await scorecards.get(store, games[1].id)).slides).toHaveLength(12);
  expect(await readQuoridorGames(store)).toMatchObject([{ player: 'bram', result: 'won' }]);

  const { save } = await restoreGame('sjoelbak', await store.read('save:sjoelbak:match'));
  expect(save.options.match.playing.map(({ state }) => state.score)).toEqual([23, 23]);
});
