import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { upgradeDevice } from '../../../src/migrations/device.ts';
import { migrate } from '../../../src/migrations/index.ts';
import { bestScores } from '../../../src/results/best.ts';
import { readDays } from '../../../src/results/days.ts';
import { matchOf, readHistory } from '../../../src/results/history.ts';
import { readQuoridorGames } from '../../../src/results/quoridor.ts';
import { restoreGame } from '../../../src/shell/play/referee.ts';
import { soundOf } from '../../../worker/score-sheet/kept.ts';
import backup2 from '../../fixtures/backup-v2.json';
import day1 from '../../fixtures/day-v1.json';
import backup from '../../fixtures/device/backup.json';
import released from '../../fixtures/device/store.json';
import history1 from '../../fixtures/history-v1.json';
import quoridor1 from '../../fixtures/quoridor-results-v1.json';
import roster1 from '../../fixtures/roster-v1.json';
import { contentOf, diskWith, started, useWorkers, windowOn } from '../backup/devices.ts';

useWorkers();

const frozen = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const under = (parts, start) => Object.entries(parts).filter(([key]) => key.startsWith(start));
const without = (parts, keys) =>
  Object.fromEntries(Object.entries(parts).filter(([key]) => !keys.test(key)));

let upgraded;
beforeAll(async () => void (upgraded = contentOf(await started(released))));

describe('the device of the release', () => {
  test('has every game, with its slides and its match, under whoever played it', async () => {
    const { store, players } = await started(released);
    const { games } = await readHistory(store);
    expect(games).toHaveLength(35);
    for (const game of games) {
      const { player, computer, ...was } = released[`game:${game.id}`];
      const { who, ...now } = game;
      expect(now).toEqual({ ...was, version: 3 });
      expect([players.nameOf(who), who.level ?? null]).toEqual([player, computer]);
      expect(who.kind === 'guest').toBe(player === 'Player 3');
      const { slides, revision, options } = released[`scorecard:${game.id}`];
      expect(upgraded[`slides:${game.id}`]).toEqual({ version: 2, revision, slides });
      const { results, seats, rules } = await matchOf(store, game);
      const scores = [...options.scores, game.score];
      expect(results.slice(0, scores.length).map(({ score }) => score)).toEqual(scores);
      expect([rules, seats[options.scores.length % seats.length].who]).toEqual([game.rules, who]);
    }
    expect(await readQuoridorGames(store)).toEqual([
      { ...released['quoridor-game:598589749-55-0'], version: 2, player: 'bram' },
    ]);
  });

  test('has its players, and a removed one is back with their name', async () => {
    const device = await started(released);
    const { players } = device;
    expect(players.listed).toMatchObject(released.roster.players);
    expect(players.get(players.current).name).toBe('Anna');
    const { id } = players.add('KEES', 'easy');
    expect(await bestScores(device, 'sjoelbak', id)).toEqual({ 'quick/easy-keys': 60 });
  });

  test('has each save under its player, as far as it was', () => {
    const places = {
      'save:sjoelbak': 'save:sjoelbak:solo:bram',
      'save:sjoelbak:match': 'save:sjoelbak:match',
      'save:sjoelbak:daily': 'save:sjoelbak:daily:marijke',
      'save:sjoelbak:ladder': "save:sjoelbak:ladder:zoë d'hondt",
      'save:sjoelbak:link': 'save:sjoelbak:link:anna',
      'save:quoridor': 'save:quoridor:solo:anna',
      'save:quoridor:link': 'save:quoridor:link:anna',
      'save:stone-wall': 'save:stone-wall:solo:anna',
      'save:stone-wall:daily': 'save:stone-wall:daily:anna',
      'save:stone-wall:link': 'save:stone-wall:link:anna',
    };
    expect(under(upgraded, 'save:')).toHaveLength(under(released, 'save:').length);
    for (const [key, { state, moves, savedAt }] of under(released, 'save:'))
      expect(upgraded[places[key]], key).toMatchObject({ state, moves, savedAt });
  });

  test('keeps all else as it was, and sets nothing aside', () => {
    const former = /^(roster|game:|scorecard:|quoridor-game:)/;
    expect(upgraded).toMatchObject(without(without(released, former), /^save:/));
    expect(without(upgraded, former)).toEqual(upgraded);
    expect(under(upgraded, 'damaged:')).toEqual([]);
  });

  test('comes to the same from its backup, but for the keys to its rooms', async () => {
    const other = await started();
    expect(await other.restore(JSON.stringify(backup))).toMatchObject({ ok: true, namesakes: [] });
    const own = /^(room:|last-game)/;
    // An event stays as it was stored until it is changed, and a backup's is written anew.
    const sheet = Object.entries(upgraded)
      .filter(([key]) => /^(event:|club$)/.test(key))
      .flatMap(([key, kept]) => soundOf(key, kept));
    const expected = { ...upgraded, ...Object.fromEntries(sheet) };
    expect(without(contentOf(other), own)).toEqual(without(expected, own));
    for (const [key, { memory }] of under(released, 'room:'))
      expect(contentOf(other)[key].memory.entries).toEqual(memory.entries);
  });

  test('is not changed by a second run, nor by its own backup', async () => {
    const device = await started(released);
    expect(await migrate(device.store)).toBe(false);
    await upgradeDevice(device.store);
    expect(contentOf(device)).toEqual(upgraded);
    const parts = without(backup.parts, /^event:/);
    expect((await device.restore(JSON.stringify({ ...backup, parts }))).ok).toBe(true);
    expect(contentOf(device)).toEqual(upgraded);
  });
});

describe('an upgrade loses nothing', () => {
  async function stepsOfOne() {
    const disk = diskWith(released);
    let steps = 0;
    disk.fails = () => void steps++;
    await migrate(windowOn(disk).store);
    return [...Array(steps).keys()];
  }

  test.each(['fails', 'is killed before', 'is killed after'])(
    'if it %s any read or write',
    async (how) => {
      const steps = await stepsOfOne();
      expect(steps.length).toBeGreaterThan(2);
      for (const step of steps) {
        const disk = diskWith(released);
        const { store } = windowOn(disk);
        let count = 0;
        await new Promise((stop) => {
          disk.fails = () => {
            if (count++ !== step) return false;
            // A new connection is the end of the page that had the last.
            if (how !== 'fails') stop(disk.connect());
            return how !== 'is killed after';
          };
          migrate(store).then(stop, stop);
        });
        const isWritten = how === 'is killed after' && step === steps.at(-1);
        expect(contentOf({ disk }), `step ${step}`).toEqual(isWritten ? upgraded : released);
        await migrate(windowOn(disk).store);
        expect(contentOf({ disk })).toEqual(upgraded);
      }
    },
  );

  test('on a full disk, where all shows meanwhile and is written once there is room', async () => {
    const device = windowOn(Object.assign(diskWith(released), { quota: 1000 }));
    await migrate(device.store);
    expect(contentOf(device)).toEqual(released);
    expect(Object.fromEntries(await device.store.readAll())).toEqual(upgraded);
    await device.players.load();
    await device.players.amend('anna', { name: 'Anneke' });
    device.disk.quota = Infinity;
    await device.store.retry();
    expect(without(contentOf(device), /^players$/)).toEqual(without(upgraded, /^players$/));
    expect(contentOf(device).players.players[0].name).toBe('Anneke');
  });

  /** `meanwhile` comes between this window's reading and its writing. */
  async function upgradeAround(meanwhile) {
    const disk = diskWith(released);
    const connection = disk.connect();
    let done;
    await upgradeDevice(windowOn(disk, connection).store, async (save) => {
      await (done ??= meanwhile(windowOn(disk, connection)));
      return restoreGame('sjoelbak', save);
    });
    return [contentOf({ disk }), await done];
  }

  test('beside a window that upgrades first and plays on', async () => {
    const [content, theirs] = await upgradeAround(async (other) => {
      await migrate(other.store);
      await other.players.amend('bram', { name: 'Abraham', aid: 'easy' });
      await other.store.change('save:sjoelbak:solo:bram', () => undefined);
      return contentOf(other);
    });
    expect(content).toEqual(theirs);
  });

  test('beside a window of the release that adds a player and moves', async () => {
    const player = { name: 'Joost', colour: 'pink', aid: 'easy' };
    const [content] = await upgradeAround(({ store }) =>
      store.changeAll([
        ['roster', (old) => ({ ...old, players: [...old.players, player] })],
        ['save:stone-wall', (old) => ({ ...old, savedAt: 7 })],
      ]),
    );
    expect(content.players.players).toContainEqual({ ...player, id: 'joost' });
    expect(content['save:stone-wall:solo:anna'].savedAt).toBe(7);
    expect(Object.keys(content).toSorted()).toEqual(Object.keys(upgraded).toSorted());
  });

  test('if that window finishes a game afterwards', async () => {
    const late = { ...released['game:2005191384:0:49'], id: '5:0:49' };
    const content = contentOf(await started({ ...upgraded, 'game:5:0:49': late }));
    expect(content['played:5:0:49'].who.id).toBe('bram');
    expect(without(content, /^played:5:/)).toEqual(upgraded);
  });

  test('if the worker cannot be had: the saves follow at the next start', async () => {
    const device = windowOn(diskWith(released));
    await upgradeDevice(device.store, () => Promise.reject(new Error('load')));
    expect(under(contentOf(device), 'save:sjoelbak')).toEqual(under(released, 'save:sjoelbak'));
    await migrate(device.store);
    expect(contentOf(device)).toEqual(upgraded);
  });

  test('of what it cannot read', async () => {
    const broken = { ...released['save:sjoelbak'], state: 7 };
    const junk = { 'game:x': { version: 2 }, 'scorecard:x': 7, history: { version: 1 } };
    const content = contentOf(await started({ ...released, ...junk, 'save:sjoelbak': broken }));
    expect(under(content, 'damaged:').map(([, value]) => value)).toEqual(Object.values(junk));
    expect(content['save:sjoelbak:solo:anna']).toEqual(broken);
  });
});

test('of a game that was started again, the later counts in its match', async () => {
  const [game, card] = ['game', 'scorecard'].map((kind) => released[`${kind}:1362175852:1:52`]);
  for (const [later, score] of [
    [1, 9],
    [-1, 52],
  ]) {
    const id = '1362175852:1:9';
    const { store } = await started({
      ...released,
      [`game:${id}`]: { ...game, id, score: 9, playedAt: game.playedAt + later },
      [`scorecard:${id}`]: card,
    });
    expect((await store.read('match:1362175852')).results[1].score).toBe(score);
  }
});

test('the solo game of someone who has been removed goes on with whoever has the device', async () => {
  const players = [{ name: 'Els', colour: 'red', aid: 'free' }];
  const roster = { ...roster1, players, current: 'Els' };
  const content = contentOf(await started({ ...released, roster }));
  const { moves, options } = content['save:sjoelbak:solo:els'];
  expect([moves, options.match.seats[0].who.name]).toEqual([
    released['save:sjoelbak'].moves,
    'Bram',
  ]);
});

test('someone who is really called Player 3 is a player, in their matches too', async () => {
  const players = [{ name: 'Player 3', colour: 'red', aid: 'free' }];
  const content = contentOf(await started({ ...released, roster: { ...roster1, players } }));
  const who = { kind: 'player', id: 'player 3', name: 'Player 3' };
  expect(content['played:2133022766:2:52'].who).toEqual(who);
  expect(content['match:2133022766'].seats[2].who).toEqual(who);
});

describe('an older frozen sample opens:', () => {
  const by = (aid, more) => ({ aid, keys: false, swayed: false, ...more });

  test('history 1, each game under its aid', async () => {
    const swayed = by('guided', { swayed: true });
    const contests = [swayed, swayed, swayed, null, by('easy'), by('guided')];
    const { games } = await readHistory((await started({ history: history1 })).store);
    expect(games).toEqual(
      history1.games.map(({ player: name, computer, ...each }, at) => ({
        ...each,
        version: 3,
        who: expect.objectContaining(computer ? { level: computer } : { kind: 'player', name }),
        contest: contests[at],
        hasScorecard: false,
      })),
    );
  });

  test('history 1, where a game was listed with its link and without', async () => {
    const games = ['7:0:Ab-_x', '7:0:91'].map((id) => ({ ...history1.games[0], id }));
    const content = contentOf(await started({ history: { version: 1, games } }));
    expect(under(content, 'played:').map(([key]) => key)).toEqual(['played:7:0:91']);
  });

  test('roster 1, day 1 and Quoridor result 1', async () => {
    const device = await started({ roster: roster1, ...day1, ...quoridor1 });
    expect(device.players.listed).toMatchObject(roster1.players);
    expect([...(await readDays(device, 'sjoelbak', '')).values()]).toEqual(Object.values(day1));
    expect(await readQuoridorGames(device.store)).toEqual([
      { ...quoridor1['quoridor-game:7-15-0'], version: 2, player: 'anna' },
    ]);
    expect(await bestScores(device, 'quoridor', '')).toEqual(quoridor1['best:quoridor']);
  });

  const saves = readdirSync('tests/fixtures/saves').filter((name) =>
    /^(sjoelbak-v[23]|quoridor|stone-wall)/.test(name),
  );
  test.each(saves)('%s', async (name) => {
    for (const save of [frozen(`saves/${name}`)].flat()) {
      const { game, state, moves } = save;
      const device = await started({ roster: released.roster, [`save:${game}`]: save });
      const [[, kept], ...more] = await device.store.readAll('save:');
      expect([await restoreGame(game, kept), more]).toMatchObject([{ save: { state, moves } }, []]);
    }
  });

  test.each(['backup-v1.json', 'backup-v2.json'])('%s, as it would on its device', async (name) => {
    const { parts } = frozen(name);
    const other = await started();
    expect((await other.restore(JSON.stringify(frozen(name)))).ok).toBe(true);
    const sheet = /^(score-sheet|event:)/;
    const content = without(contentOf(other), sheet);
    expect(content).toEqual(without(contentOf(await started(parts)), sheet));
    const games = parts.history?.games ?? under(parts, 'game:').map(([, game]) => game);
    expect(under(content, 'played:').map(([, { id, score }]) => [id, score])).toEqual(
      games.map(({ id, score }) => [id, score]),
    );
    expect(under(content, 'save:')).toHaveLength(under(parts, 'save:').length);
  });

  test('a name that had games before there were players gets its bests from them', async () => {
    const device = await started(backup2.parts);
    const { id } = device.players.add('Anna', 'free');
    expect(await bestScores(device, 'sjoelbak', id)).toEqual({
      'classic/free': 91,
      'federation/free-keys': 144,
    });
  });
});
