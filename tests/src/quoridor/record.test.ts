import { expect, test } from 'vitest';
import { loadRules, referee } from '../../../worker/referee.ts';
import { quoridorGameFrom } from '../../../src/migrations/names.ts';
import { readLink } from '../../../src/quoridor/notation.ts';
import { winnerOf } from '../../../src/quoridor/players.ts';
import { identified, recordGame } from '../../../src/quoridor/record.ts';
import { dropOutplayedSaves } from '../../../src/results/outplayed.ts';
import { quoridorGames, readQuoridorGames } from '../../../src/results/quoridor.ts';
import { Play } from '../../../src/shell/play/play.ts';
import onTime from '../../fixtures/quoridor-on-time-v1.json';
import results from '../../fixtures/quoridor-results-v1.json';
import { TestDevice } from '../sjoel/support/device.ts';

await loadRules('quoridor');
const RACE = 'e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3 e9'.split(' ');
const LONGER = [...RACE.slice(0, -1), 'a1h', 'd2', 'e9'];
const AS_LONG = [...RACE.slice(0, -2), 'c4', 'e9'];
const rules = { replay: async (options, moves) => referee.replay('quoridor', options, moves) };

/** As the page takes a game up for a player. */
function playOf(opened, owner) {
  const saveSlot = { owner, keep: async (save) => (play.stored = { ...save, savedAt: 1 }) };
  const play = new Play(opened, rules, saveSlot);
  play.amend(identified(play.options, play.moves));
  play.own();
  return play;
}

const begun = (owner) =>
  playOf(referee.replay('quoridor', { computer: { player: 1, level: 1 }, seed: 7 }, []), owner);

async function end(device, play, moves) {
  await play.goTo(moves.length, moves);
  await recordGame(device, play);
  return readQuoridorGames(device.store);
}

test('a game is filed under the player who began it, whoever is picked before it ends', async () => {
  const device = new TestDevice();
  const [anna, bram] = ['Anna', 'Bram'].map((name) => device.players.add(name, 'free').id);
  const play = begun(anna);
  await device.players.pick(bram);
  expect(await end(device, play, RACE)).toMatchObject([{ player: anna, result: 'won' }]);
});

test('a game that is won, undone and won again counts once, through a reload too', async () => {
  const [device, play] = [new TestDevice(), begun('')];
  await end(device, play, RACE);
  await play.goTo(RACE.length - 1);
  await play.save();
  const resumed = playOf(referee.restore('quoridor', play.stored), '');
  expect(await end(device, resumed, LONGER)).toMatchObject([{ moves: RACE.length }]);
});

test('a game that was won and undone before games had ids counts once, however it then ends', async () => {
  const device = new TestDevice();
  const won = quoridorGameFrom(results['quoridor-game:7-15-0']);
  await device.store.insist([quoridorGames.add('7-15-0', won)]);
  const options = { computer: { player: 1, level: 1 }, seed: 7, undone: RACE.slice(-1) };
  const play = playOf(referee.replay('quoridor', options, RACE.slice(0, -1)), won.player);
  play.amend({ ...play.options, undone: undefined });
  await play.save();
  const resumed = playOf(referee.restore('quoridor', play.stored), won.player);
  expect(await end(device, resumed, LONGER)).toEqual([won]);
});

test('a stored game that was won on time opens with its winner, from an earlier release too', async () => {
  const [device, play] = [new TestDevice(), begun('')];
  play.amend({ ...play.options, clock: { minutes: 3, left: [0, 180_000] } });
  const [now] = await end(device, play, RACE.slice(0, 2));
  const former = [...Object.values(onTime), results['quoridor-game:7-15-0']].map(quoridorGameFrom);
  const winners = [now, ...former].map(({ link }) => {
    const { options, moves } = readLink(link);
    return [link[0], winnerOf(referee.replay('quoridor', options, moves).save.state, options)];
  });
  expect(winners).toEqual([
    ['3', 1],
    ['3', 1],
    ['3', 0],
    ['1', 0],
  ]);
});

test('a game from a link counts beside the one whose seed it has, unless it is that game over again', async () => {
  const device = new TestDevice();
  await end(device, begun(''), RACE);
  expect(await end(device, begun(''), AS_LONG)).toHaveLength(2);
  expect(await end(device, begun(''), RACE)).toHaveLength(2);
  expect(await end(device, begun('bram'), RACE)).toHaveLength(3);
});

test('a restored save goes if its own game has ended, and not for another with the same seed and opening', async () => {
  const [device, own, linked] = [new TestDevice(), begun(''), begun('')];
  for (const [key, play] of Object.entries({
    'save:quoridor': own,
    'save:quoridor:link': linked,
  })) {
    await play.goTo(2, RACE);
    await play.save();
    await device.store.change(key, () => play.stored);
  }
  await end(device, linked, RACE);
  expect(await dropOutplayedSaves(device.store)).toEqual(['save:quoridor:link']);
});
